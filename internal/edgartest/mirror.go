// Package edgartest is a fictional EDGAR for tests and benchmarks: a mirror
// built from submissions, and a server that answers as the SEC's does.
package edgartest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
)

// Mirror lays filings out as EDGAR does. The zero value is empty.
type Mirror struct {
	// RecentRows is how many filings a submissions file holds before it overflows into pages.
	RecentRows int

	// Files holds the documents by path. Tests may change it.
	Files   map[string][]byte
	filings []filing
	tickers map[table.ID]string
}

type filing struct {
	sgml.Header
	primary  string
	released table.Date
}

var tradingSymbol = regexp.MustCompile(`<issuerTradingSymbol>(\w+)<`)

// Add lists complete submissions under the parties in their headers.
func (m *Mirror) Add(submissions ...[]byte) *Mirror {
	for _, text := range submissions {
		m.AddLate(0, text)
	}
	return m
}

// AddLate adds a submission that only the daily index of a later day lists.
func (m *Mirror) AddLate(released table.Date, text []byte) {
	s, err := sgml.Read(text)
	if err != nil {
		panic(err)
	}
	if m.Files == nil {
		m.Files, m.tickers = map[string][]byte{}, map[table.ID]string{}
	}
	primary := s.Documents[0]
	m.filings = append(m.filings, filing{s.Header, primary.FileName, cmp.Or(released, s.FilingDate)})
	for _, party := range s.Parties {
		m.Files[edgar.WholeSubmission(party.CIK, s.Accession).Path] = text
		request, isXML := edgar.PrimaryXML(party.CIK, s.Accession, primary.FileName)
		if isXML && forms.FamilyOf(s.Form).Fetch == forms.PrimaryDocument {
			m.Files[request.Path] = primary.Text
		}
		if symbol := tradingSymbol.FindSubmatch(text); symbol != nil && party.Role == "issuer" {
			m.tickers[party.CIK] = string(symbol[1])
		}
	}
}

// Catalog returns the files that list the filings: indexes, submissions and tickers.
func (m *Mirror) Catalog() map[string][]byte {
	slices.SortStableFunc(m.filings, func(a, b filing) int {
		return cmp.Or(cmp.Compare(b.FilingDate, a.FilingDate), cmp.Compare(b.Accession, a.Accession))
	})
	files := map[string][]byte{}
	byCIK := map[table.ID][]*filing{}
	for i := range m.filings {
		f := &m.filings[i]
		for _, party := range f.Parties {
			byCIK[party.CIK] = append(byCIK[party.CIK], f)
			day := strings.ReplaceAll(f.released.String(), "-", "")
			addIndexRow(files, fmt.Sprintf("daily-index/%s/master.%s.idx", edgar.QuarterOf(f.released), day), f, party, "20060102")
			if f.released == f.FilingDate {
				addIndexRow(files, fmt.Sprintf("full-index/%s/master.idx", edgar.QuarterOf(f.FilingDate)), f, party, "2006-01-02")
			}
		}
	}
	tickers := map[int]any{}
	for _, cik := range slices.Sorted(maps.Keys(byCIK)) {
		name := m.addSubmissions(files, cik, byCIK[cik])
		if ticker := m.tickers[cik]; ticker != "" {
			tickers[len(tickers)] = object{"cik_str": cik, "ticker": ticker, "title": name}
		}
	}
	files["files/company_tickers.json"] = encode(tickers)
	return files
}

// Write lays the mirror out in a folder, over what is there.
func (m *Mirror) Write(root string) error {
	for _, files := range []map[string][]byte{m.Files, m.Catalog()} {
		for name, body := range files {
			path := filepath.Join(root, name)
			if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, body, 0o644)); err != nil {
				return err
			}
		}
	}
	return nil
}

const indexHeading = `Description:           Master Index of EDGAR Dissemination Feed
Comments:              Every filer here is fictional.

CIK|Company Name|Form Type|Date Filed|Filename
--------------------------------------------------------------------------------
`

func addIndexRow(files map[string][]byte, name string, f *filing, party sgml.Party, dateLayout string) {
	path := "Archives/edgar/" + name
	if files[path] == nil {
		files[path] = []byte(indexHeading)
	}
	files[path] = fmt.Appendf(files[path], "%d|%s|%s|%s|edgar/data/%[1]d/%[5]s.txt\n",
		party.CIK, party.Name, cmp.Or(party.Form, f.Form), f.FilingDate.Time().Format(dateLayout), f.Accession)
}

type object = map[string]any

var industries = map[string]string{"3569": "General Industrial Machinery & Equipment, NEC", "6770": "Blank Checks"}

func (m *Mirror) addSubmissions(files map[string][]byte, cik table.ID, filings []*filing) (name string) {
	p := partyOf(filings[0], cik)
	tickers, exchanges, formerNames, pages := []string{}, []string{}, []object{}, []object{}
	if ticker := m.tickers[cik]; ticker != "" {
		tickers, exchanges = append(tickers, ticker), append(exchanges, "Nasdaq")
	}
	for _, name := range p.FormerNames {
		formerNames = append(formerNames, object{"name": name, "from": "2015-01-05T00:00:00.000Z", "to": "2020-06-30T00:00:00.000Z"})
	}
	chunks := slices.Collect(slices.Chunk(filings, cmp.Or(m.RecentRows, 1000)))
	for i, older := range chunks[1:] {
		name := fmt.Sprintf("CIK%010d-submissions-%03d.json", cik, i+1)
		files["submissions/"+name] = encode(filingList(older, cik))
		pages = append(pages, object{"name": name, "filingCount": len(older), "filingFrom": older[len(older)-1].FilingDate, "filingTo": older[0].FilingDate})
	}
	files[fmt.Sprintf("submissions/CIK%010d.json", cik)] = encode(object{
		"cik": fmt.Sprintf("%010d", cik), "name": p.Name, "entityType": "other", "sic": p.SIC, "sicDescription": industries[p.SIC],
		"tickers": tickers, "exchanges": exchanges, "ein": p.EIN, "lei": nil, "stateOfIncorporation": p.StateOfIncorporation,
		"phone": p.Phone, "addresses": object{"business": address(p.Business), "mailing": address(p.Mail)}, "formerNames": formerNames,
		"filings": object{"recent": filingList(chunks[0], cik), "files": pages},
	})
	return p.Name
}

func partyOf(f *filing, cik table.ID) sgml.Party {
	return f.Parties[slices.IndexFunc(f.Parties, func(p sgml.Party) bool { return p.CIK == cik })]
}

func address(a sgml.Address) object {
	return object{"street1": a.Street1, "street2": nil, "city": a.City, "stateOrCountry": a.State, "zipCode": a.ZIP}
}

func filingList(filings []*filing, cik table.ID) map[string][]any {
	list := map[string][]any{}
	for _, f := range filings {
		primary := f.primary
		if strings.HasSuffix(primary, ".xml") {
			primary = "xslRendered/" + primary
		}
		for key, value := range (object{
			"accessionNumber": f.Accession, "filingDate": f.FilingDate, "reportDate": f.Period, "form": cmp.Or(partyOf(f, cik).Form, f.Form),
			"fileNumber": partyOf(f, cik).FileNumber, "primaryDocument": primary,
		}) {
			list[key] = append(list[key], value)
		}
	}
	return list
}

func encode(value any) []byte {
	var text bytes.Buffer
	if err := json.NewEncoder(&text).Encode(value); err != nil {
		panic(err)
	}
	return text.Bytes()
}
