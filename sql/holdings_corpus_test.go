package sql_test

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html/charset"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

// reading is what encoding/xml finds in a filing's documents, with no help from the parser.
type reading struct {
	testkit.Filing `xml:"-"`

	Manager   int64  `xml:"headerData>filerInfo>filer>credentials>cik"`
	Period    string `xml:"headerData>filerInfo>periodOfReport"`
	Amendment string `xml:"formData>coverPage>amendmentInfo>amendmentType"`
	Lines     []struct {
		CUSIP  string `xml:"cusip"`
		Value  int64  `xml:"value"`
		Shares int64  `xml:"shrsOrPrnAmt>sshPrnamt"`
	} `xml:"infoTable"`

	IssuerD   int64     `xml:"formData>coverPageHeader>issuerInfo>issuerCIK"`
	IssuerG   int64     `xml:"formData>coverPageHeader>issuerInfo>issuerCik"`
	SharesD   []float64 `xml:"formData>reportingPersons>reportingPersonInfo>aggregateAmountOwned"`
	SharesG   []float64 `xml:"formData>coverPageHeaderReportingPersonDetails>reportingPersonBeneficiallyOwnedAggregateNumberOfShares"`
	CUSIPD    []string  `xml:"formData>coverPageHeader>issuerInfo>issuerCUSIP"`
	CUSIPG    []string  `xml:"formData>coverPageHeader>issuerInfo>issuerCusip"`
	CUSIPList []string  `xml:"formData>coverPageHeader>issuerInfo>issuerCusips>issuerCusipNumber"`

	Series     string `xml:"formData>genInfo>seriesId"`
	ReportDate string `xml:"formData>genInfo>repPdDate"`
	Holdings   []struct {
		CUSIP string  `xml:"cusip"`
		LEI   string  `xml:"lei"`
		Value float64 `xml:"valUSD"`
	} `xml:"formData>invstOrSecs>invstOrSec"`

	Issuer int64  `xml:"issuer>issuerCik"`
	Ticker string `xml:"issuer>issuerTradingSymbol"`
}

func TestHoldingsViewsAgreeWithASeparateReadingOfTheCorpus(t *testing.T) {
	var documents []forms.Document
	readings := map[string][]reading{}
	xmlDocument := regexp.MustCompile(`(?s)<XML>\s*(.*?)</XML>`)
	for _, f := range testkit.CorpusFilings(t) {
		family := forms.FamilyOf(f.Form).Name
		if !slices.Contains([]string{"13f", "schedule-13", "n-port", "ownership"}, family) {
			continue
		}
		documents = append(documents, forms.Document{
			AccessionNumber: f.AccessionNumber, FilingDate: table.DateOf(f.Filed), Form: f.Form, Body: f.Body,
		})
		r, isRead := reading{Filing: f}, false
		for _, found := range xmlDocument.FindAllSubmatch(f.Body, -1) {
			// Older submissions break long lines, even inside a tag.
			decoder := xml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(found[1], []byte("\n"), nil)))
			decoder.CharsetReader = charset.NewReaderLabel
			isRead = decoder.Decode(&r) == nil
		}
		if isRead {
			readings[family] = append(readings[family], r)
		}
	}
	w := warehousetest.Open(t)
	warehousetest.Parse(t, w, documents...)

	positions, changes := replay13F(t, readings["13f"])
	for query, want := range map[string][]string{
		"select manager_cik, period, cusip, shares, value_usd from positions_13f":                                             positions,
		"select manager_cik, period, cusip, previous_shares, shares from position_changes_13f":                                changes,
		"select accession_number, issuer_cik, shares::decimal(18, 2)::varchar, len(reporting_persons) from beneficial_stakes": largestStakes(readings["schedule-13"]),
		"select series_id, report_date, cusip, value_usd::decimal(18, 2)::varchar from fund_holdings":                         heldByFunds(readings["n-port"]),
		`select if(source = 'n-port-holding', cusip, cik::varchar), if(source = 'n-port-holding', lei, coalesce(ticker, cusip)), first_seen, last_seen
			from identifiers where source != 'n-port-registrant'`: sightings(readings),
	} {
		got := warehousetest.Rows(t, w, query)
		slices.Sort(got)
		slices.Sort(want)
		if t.Logf("%d rows: %s", len(want), query); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s\nonly in the view: %q\nonly in the filings: %q", query, linesNotIn(want, got), linesNotIn(got, want))
		}
	}
}

func linesNotIn(other, lines []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(other, line) })
}

// replay13F applies the filings one by one. The corpus has no options, no debt and no clear case of a wrong unit.
func replay13F(t *testing.T, filings []reading) (positions, changes []string) {
	type (
		quarter struct {
			manager int64
			end     time.Time
		}
		position struct{ shares, usd int64 }
	)
	held, isWhole := map[quarter]map[string]position{}, map[quarter]bool{}
	slices.SortStableFunc(filings, func(a, b reading) int { return a.Filed.Compare(b.Filed) })
	for _, f := range filings {
		if !strings.HasPrefix(f.Form, "13F-HR") {
			continue
		}
		end, err := time.Parse("01-02-2006", f.Period)
		if err != nil {
			t.Fatal(err)
		}
		q, unit := quarter{f.Manager, end}, int64(1)
		if f.Filed.Format(time.DateOnly) < "2023-01-03" {
			unit = 1000
		}
		if f.Amendment != "NEW HOLDINGS" || held[q] == nil {
			held[q], isWhole[q] = map[string]position{}, f.Amendment != "NEW HOLDINGS"
		}
		isWhole[q] = isWhole[q] && len(f.Lines) > 0
		for _, line := range f.Lines {
			cusip := strings.ToUpper(line.CUSIP)
			held[q][cusip] = position{held[q][cusip].shares + line.Shares, held[q][cusip].usd + line.Value*unit}
		}
	}
	for q, now := range held {
		key := fmt.Sprintf("%d|%s", q.manager, q.end.Format(time.DateOnly))
		for cusip, p := range now {
			positions = append(positions, fmt.Sprintf("%s|%s|%d|%d", key, cusip, p.shares, p.usd))
		}
		previous := quarter{q.manager, q.end.AddDate(0, 0, 1).AddDate(0, -3, -1)}
		if !isWhole[q] || !isWhole[previous] {
			continue
		}
		either := maps.Clone(now)
		maps.Copy(either, held[previous])
		for cusip := range either {
			if before, after := held[previous][cusip].shares, now[cusip].shares; before != after {
				changes = append(changes, fmt.Sprintf("%s|%s|%d|%d", key, cusip, before, after))
			}
		}
	}
	return positions, changes
}

func largestStakes(filings []reading) (lines []string) {
	for _, f := range filings {
		shares := slices.Concat(f.SharesD, f.SharesG)
		lines = append(lines, fmt.Sprintf("%s|%d|%.2f|%d", f.AccessionNumber, f.IssuerD+f.IssuerG, slices.Max(shares), len(shares)))
	}
	return lines
}

// heldByFunds lists every holding: no report in the corpus is amended.
func heldByFunds(filings []reading) (lines []string) {
	for _, f := range filings {
		for _, h := range f.Holdings {
			lines = append(lines, fmt.Sprintf("%s|%s|%s|%.2f", f.Series, f.ReportDate, h.CUSIP, h.Value))
		}
	}
	return lines
}

// sightings returns each pair of identifiers with its first and last filing date.
func sightings(readings map[string][]reading) (lines []string) {
	dates := map[string][]string{}
	see := func(f reading, first any, second string) {
		pair := fmt.Sprintf("%v|%s", first, second)
		dates[pair] = append(dates[pair], f.Filed.Format(time.DateOnly))
	}
	for _, f := range readings["ownership"] {
		if ticker := strings.ToUpper(strings.TrimSpace(f.Ticker)); !slices.Contains([]string{"", "NONE", "N/A"}, ticker) {
			see(f, f.Issuer, strings.ReplaceAll(ticker, ".", "-"))
		}
	}
	for _, f := range readings["schedule-13"] {
		for _, cusip := range slices.Concat(f.CUSIPD, f.CUSIPG, f.CUSIPList) {
			if cusip != "000000000" {
				see(f, f.IssuerD+f.IssuerG, strings.ToUpper(cusip))
			}
		}
	}
	for _, f := range readings["n-port"] {
		for _, h := range f.Holdings {
			see(f, h.CUSIP, cmp.Or(strings.TrimPrefix(h.LEI, "N/A"), "NULL"))
		}
	}
	for pair, seen := range dates {
		lines = append(lines, pair+"|"+slices.Min(seen)+"|"+slices.Max(seen))
	}
	return lines
}
