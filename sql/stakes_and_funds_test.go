package sql_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"edgaretl/etl/warehouse/warehousetest"
)

// stake is a Schedule 13D or 13G. A person is "name shares percent".
type stake struct {
	form, filed, cusip, amends string
	issuer, filer              int
	persons                    []string
}

func (s stake) filing() (form, date, body string) {
	form = "SCHEDULE " + cmp.Or(s.form, "13G")
	person := `<coverPageHeaderReportingPersonDetails><reportingPersonName>%s</reportingPersonName>
		<reportingPersonBeneficiallyOwnedAggregateNumberOfShares>%s</reportingPersonBeneficiallyOwnedAggregateNumberOfShares>
		<classPercent>%s</classPercent></coverPageHeaderReportingPersonDetails>`
	if strings.Contains(form, "13D") {
		person = `<reportingPersons><reportingPersonInfo><reportingPersonName>%s</reportingPersonName>
			<aggregateAmountOwned>%s</aggregateAmountOwned><percentOfClass>%s</percentOfClass></reportingPersonInfo></reportingPersons>`
	}
	var persons strings.Builder
	for _, p := range s.persons {
		fields := strings.Fields(p)
		fmt.Fprintf(&persons, person, fields[0], fields[1], fields[2])
	}
	return form, s.filed, fmt.Sprintf(`<edgarSubmission>
		<headerData><submissionType>%s</submissionType><previousAccessionNumber>%s</previousAccessionNumber>
			<filerInfo><filer><filerCredentials><cik>%d</cik></filerCredentials></filer></filerInfo></headerData>
		<formData><coverPageHeader><issuerInfo><issuerCik>%d</issuerCik><issuerCusip>%s</issuerCusip></issuerInfo></coverPageHeader>%s</formData>
	</edgarSubmission>`, form, s.amends, cmp.Or(s.filer, 1), cmp.Or(s.issuer, 70), s.cusip, &persons)
}

// portfolio is a Form N-PORT of registrant 30. A holding is the inside of its element.
type portfolio struct {
	form, series, date, filed string
	holdings                  []string
}

func (p portfolio) filing() (form, date, body string) {
	form = cmp.Or(p.form, "NPORT-P")
	return form, p.filed, fmt.Sprintf(`<edgarSubmission>
		<headerData><submissionType>%s</submissionType><filerInfo><seriesClassInfo><seriesId>%s</seriesId></seriesClassInfo></filerInfo></headerData>
		<formData>
			<genInfo><regCik>30</regCik><regLei>9999FICTIONTRUST0113</regLei><repPdEnd>2025-12-31</repPdEnd><repPdDate>%s</repPdDate></genInfo>
			<invstOrSecs><invstOrSec>%s</invstOrSec></invstOrSecs>
		</formData>
	</edgarSubmission>`, form, p.series, p.date, strings.Join(p.holdings, "</invstOrSec><invstOrSec>"))
}

// insiderOf is a Form 4 that only names its issuer.
type insiderOf struct {
	issuer              int
	name, ticker, filed string
}

func (i insiderOf) filing() (form, date, body string) {
	return "4", i.filed, fmt.Sprintf(`<ownershipDocument><issuer>
		<issuerCik>%d</issuerCik><issuerName>%s</issuerName><issuerTradingSymbol>%s</issuerTradingSymbol>
	</issuer></ownershipDocument>`, i.issuer, i.name, i.ticker)
}

func TestReportingPersonsAreNeverSummed(t *testing.T) {
	w := loadInOrder(t,
		stake{form: "13D", filed: "2025-01-10", persons: []string{"Fund 800 8", "Adviser 800 8", "Owner 850 8.5"}},
		stake{filer: 2, filed: "2025-01-10", persons: []string{"Parent 600 6", "Child 600 6"}},
	)
	warehousetest.Expect(t, w, "select filer_cik, schedule, holder_name, shares, percent_of_class, reporting_persons from beneficial_stakes order by all",
		"1|13D|Owner|850|8.5|[Fund Adviser Owner]", "2|13G|Parent|600|6|[Parent Child]")
}

func TestTheLatestStakeIsPerFilerAndClass(t *testing.T) {
	w := loadInOrder(t,
		stake{form: "13D", filed: "2025-03-10", cusip: "99001t 10-5", persons: []string{"Fund 900 9"}},
		stake{filed: "2025-01-10", cusip: "99001T105", persons: []string{"Fund 600 6"}},
		stake{filed: "2025-01-10", cusip: "99001T204", persons: []string{"Fund 70 7"}},
		stake{filer: 2, filed: "2025-01-10", cusip: "99001T105", persons: []string{"Other 550 5.5"}},
		// A reverse split brings a new CUSIP.
		stake{filer: 2, form: "13G/A", filed: "2025-04-10", cusip: "99001T303", amends: "0009000000-00-000004", persons: []string{"Other 0 0"}},
		stake{filer: 3, filed: "2025-01-10", cusip: "000000000", persons: []string{"Third 51 5.1"}},
		stake{filer: 3, form: "13G/A", filed: "2025-04-10", cusip: "NOT KNOWN", persons: []string{"Third 52 5.2"}},
	)
	warehousetest.Expect(t, w, "select filer_cik, cusip, shares, is_latest from beneficial_stakes order by accession_number",
		"1|99001T105|900|true", "1|99001T105|600|false", "1|99001T204|70|true",
		"2|99001T105|550|false", "2|99001T303|0|true", "3|NULL|51|false", "3|NULL|52|true")
}

func TestFundHoldingsComeFromTheLatestReportPerSeriesAndDate(t *testing.T) {
	worth := func(values ...int) (holdings []string) {
		for _, value := range values {
			holdings = append(holdings, fmt.Sprintf("<valUSD>%d</valUSD>", value))
		}
		return holdings
	}
	w := loadInOrder(t,
		portfolio{form: "NPORT-P/A", series: "S1", date: "2025-03-31", filed: "2025-09-15", holdings: worth(10, 10)},
		portfolio{series: "S1", date: "2025-03-31", filed: "2025-05-28", holdings: worth(900, 900, 900)},
		portfolio{series: "S1", date: "2025-06-30", filed: "2025-08-28", holdings: worth(30)},
		portfolio{series: "S2", date: "2025-03-31", filed: "2025-05-28", holdings: worth(40)},
		portfolio{form: "NPORT-P/A", date: "2025-03-31", filed: "2025-05-28", holdings: worth(50)},
		portfolio{date: "2025-03-31", filed: "2025-05-28", holdings: worth(900)},
	)
	warehousetest.Expect(t, w, "select series_id, report_date, is_latest, sum(value_usd) from fund_holdings group by all order by all",
		"S1|2025-03-31|false|20", "S1|2025-06-30|true|30", "S2|2025-03-31|true|40", "NULL|2025-03-31|true|50")
}

func TestFundSharesLeaveOutDebtAndDerivatives(t *testing.T) {
	w := loadInOrder(t, portfolio{date: "2025-03-31", filed: "2025-05-28", holdings: []string{
		"<cusip>99001T105</cusip><balance>5</balance><units>NS</units><payoffProfile>Long</payoffProfile>",
		"<cusip>99001T105</cusip><balance>2</balance><units>NS</units><payoffProfile>Short</payoffProfile>",
		"<cusip>99001T105</cusip><balance>-3</balance><units>NS</units><payoffProfile>Short</payoffProfile>",
		"<cusip>000000000</cusip><balance>1000</balance><units>PA</units>",
		`<cusip>N/A</cusip><balance>70</balance><units>NS</units><derivativeInfo><swapDeriv derivCat="SWP"/></derivativeInfo>`,
	}})
	warehousetest.Expect(t, w, "select cusip, balance, shares from fund_holdings order by position",
		"99001T105|5|5", "99001T105|2|-2", "99001T105|-3|-3", "NULL|1000|NULL", "NULL|70|NULL")
}

func TestADelistedCompanyStillResolves(t *testing.T) {
	const (
		stock = `<lei>9999FICTIONTARN00140</lei><cusip>99001T105</cusip><identifiers><ticker value="TRNF US"/></identifiers><assetCat>EC</assetCat>`
		bond  = `<lei>9999FICTIONTARN00140</lei><cusip>99001TAA1</cusip><identifiers><ticker value="TARN"/></identifiers><assetCat>DBT</assetCat>`
		swap  = `<lei>9999FICTIONBANK00100</lei><cusip>99001T105</cusip><derivativeInfo><swapDeriv derivCat="SWP"/></derivativeInfo>`
	)
	w := loadInOrder(t,
		insiderOf{70, "Tarn Mills", "trnf", "2019-02-01"},
		insiderOf{70, "Tarn and Fell", "TRNF", "2025-03-01"},
		insiderOf{80, "Turnfield", "TRNF", "2026-06-01"}, // takes over the ticker
		stake{filed: "2025-01-10", cusip: "99001T105"},
		stake{filer: 2, filed: "2025-02-10", cusip: "99001t105"},
		stake{filer: 3, issuer: 3, filed: "2025-03-10", cusip: "99001T105"}, // gives its own CIK as the issuer's
		portfolio{date: "2025-03-31", filed: "2025-05-28", holdings: []string{stock, bond, swap, "<lei>N/A</lei><cusip>N/A</cusip>"}},
		report13F{period: "2024-12-31", filed: "2025-02-14", lines: stocks13F("99001T105 1 10", "99002G112 2 20")},
		report13F{period: "2025-03-31", filed: "2025-05-15", lines: stocks13F("99001T105 3 30")},
	)
	warehousetest.Expect(t, w, "select source, cik, ticker, cusip, lei, first_seen, last_seen, mentions from identifiers order by all",
		"n-port-holding|70|TRNF|99001T105|9999FICTIONTARN00140|2025-05-28|2025-05-28|1",
		"n-port-holding|NULL|NULL|99001TAA1|9999FICTIONTARN00140|2025-05-28|2025-05-28|1",
		"n-port-registrant|30|NULL|NULL|9999FICTIONTRUST0113|2025-05-28|2025-05-28|1",
		"ownership|70|TRNF|NULL|NULL|2019-02-01|2025-03-01|2",
		"ownership|80|TRNF|NULL|NULL|2026-06-01|2026-06-01|1",
		"schedule-13|3|NULL|99001T105|NULL|2025-03-10|2025-03-10|1",
		"schedule-13|70|NULL|99001T105|NULL|2025-01-10|2025-02-10|2")
	warehousetest.Expect(t, w, "select name from identifiers where source = 'ownership' and cik = 70", "Tarn and Fell")
	warehousetest.Expect(t, w, `select (select sum(shares) from positions_13f where issuer_cik = 70),
		(select list(change) from position_changes_13f where issuer_cik = 70), (select count(*) from fund_holdings where issuer_cik = 70)`,
		"4|[added]|2")
}

func TestTickersAreReadAsFilersTypeThem(t *testing.T) {
	var filings []fictional
	var want []string
	for i, c := range [][2]string{
		{"brk.b", "BRK-B"}, {"BF/B", "BF-B"}, {"LEN B", "LEN-B"}, {"GEF, GEF.B", "GEF GEF-B"}, {"UA/UAA", "UA UAA"}, {"Z and ZG", "Z ZG"},
		{"NYSE: KRC", "KRC"}, {"(NASDAQ:SIRI)", "SIRI"}, {"[ABC]", "ABC"}, {"NOW", "NOW"}, {"OTCM", "OTCM"}, {"NATH", "NATH"},
		{"NONE", ""}, {"[none]", ""}, {"N/A", ""}, {"na", ""}, {"Not Listed", ""}, {"-", ""}, {"", ""},
	} {
		filings = append(filings, insiderOf{issuer: i + 1, ticker: c[0], filed: "2025-01-10"})
		if c[1] != "" {
			want = append(want, c[0]+"|"+c[1])
		}
	}
	warehousetest.Expect(t, loadInOrder(t, filings...),
		"select ticker_as_filed, string_agg(ticker, ' ' order by ticker) from identifiers group by cik, ticker_as_filed order by cik", want...)
}
