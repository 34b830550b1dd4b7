package sql_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

// fictional is a filing for loadInOrder, which gives it an accession number.
type fictional interface {
	filing() (form, date, body string)
}

// loadInOrder parses filings into a new warehouse. Their accession numbers end in 1, 2, 3 and so on.
func loadInOrder(t *testing.T, filings ...fictional) *warehouse.Warehouse {
	t.Helper()
	var documents []forms.Document
	for i, f := range filings {
		form, date, body := f.filing()
		d := forms.Document{Form: form, Body: []byte(body), AccessionNumber: fmt.Sprintf("0009000000-00-%06d", i+1)}
		if err := d.FilingDate.Parse(date); err != nil {
			t.Fatal(err)
		}
		documents = append(documents, d)
	}
	w := warehousetest.Open(t)
	warehousetest.Parse(t, w, documents...)
	warehousetest.Expect(t, w, "select error from processed_filings where status != 'parsed' union all select path from unmapped_values")
	return w
}

// report13F is a Form 13F. Without lines it has no information table.
type report13F struct {
	manager                  int
	period, filed, amendment string
	number                   int
	isNotice, omits          bool
	lines                    []string
}

func (r report13F) filing() (form, date, body string) {
	if form = "13F-HR"; r.isNotice {
		form = "13F-NT"
	} else if r.amendment != "" {
		form = "13F-HR/A"
	}
	const document = "<DOCUMENT>\n<TYPE>%s\n<TEXT>\n<XML>\n%s\n</XML>\n</TEXT>\n</DOCUMENT>\n"
	body = fmt.Sprintf(document, form, fmt.Sprintf(`<edgarSubmission>
		<headerData><submissionType>%s</submissionType><filerInfo>
			<filer><credentials><cik>%d</cik></credentials></filer><periodOfReport>%s</periodOfReport>
		</filerInfo></headerData>
		<formData>
			<coverPage><amendmentNo>%d</amendmentNo><amendmentInfo><amendmentType>%s</amendmentType></amendmentInfo></coverPage>
			<summaryPage><isConfidentialOmitted>%t</isConfidentialOmitted></summaryPage>
		</formData>
	</edgarSubmission>`, form, cmp.Or(r.manager, 1), r.period, r.number, r.amendment, r.omits))
	if r.lines != nil {
		body += fmt.Sprintf(document, "INFORMATION TABLE", "<informationTable>"+strings.Join(r.lines, "")+"</informationTable>")
	}
	return form, r.filed, body
}

func line13F(cusip, title, amountType, putCall string, amount, value any) string {
	return fmt.Sprintf(`<infoTable><titleOfClass>%s</titleOfClass><cusip>%s</cusip><value>%v</value><putCall>%s</putCall>
		<shrsOrPrnAmt><sshPrnamt>%v</sshPrnamt><sshPrnamtType>%s</sshPrnamtType></shrsOrPrnAmt></infoTable>`,
		title, cusip, value, putCall, amount, amountType)
}

// stocks13F returns a line for each "CUSIP shares value".
func stocks13F(stocks ...string) (lines []string) {
	for _, stock := range stocks {
		fields := strings.Fields(stock)
		lines = append(lines, line13F(fields[0], "COM", "SH", "", fields[1], fields[2]))
	}
	return lines
}

func TestRestatementsReplaceAndNewHoldingsAddInFilingOrder(t *testing.T) {
	const q1 = "2024-03-31"
	w := loadInOrder(t,
		// Accession numbers run against the order of filing, as they can when the agent changes.
		report13F{period: q1, filed: "2024-08-01", amendment: "NEW HOLDINGS", number: 3, lines: stocks13F("A 1 10", "D 4 40")},
		report13F{period: q1, filed: "2024-08-01", amendment: "RESTATEMENT", number: 2, lines: stocks13F("A 100 1000", "A 100 1000")},
		report13F{period: q1, filed: "2024-06-01", amendment: "NEW HOLDINGS", number: 1, lines: stocks13F("C 3 30")},
		report13F{period: q1, filed: "2024-05-15", lines: stocks13F("A 999 9990", "B 2 20")},
		report13F{period: q1, filed: "2024-09-01", isNotice: true},
		report13F{period: "2024-06-30", filed: "2024-07-15", lines: stocks13F("A 7 70")},
		report13F{manager: 2, period: q1, filed: "2024-05-15", lines: stocks13F("A 9 90")},
		report13F{manager: 2, period: q1, filed: "2024-05-16", lines: stocks13F("A 8 80")},
	)
	warehousetest.Expect(t, w, "select manager_cik, period, cusip, shares, value_usd, is_quarter_complete from positions_13f order by all",
		"1|2024-03-31|A|201|2010|true", "1|2024-03-31|D|4|40|true", "1|2024-06-30|A|7|70|true", "2|2024-03-31|A|8|80|true")
}

func TestAQuarterWithAPartMissingIsMarked(t *testing.T) {
	const q1 = "2024-03-31"
	w := loadInOrder(t,
		report13F{manager: 1, period: q1, filed: "2024-06-01", amendment: "NEW HOLDINGS", lines: stocks13F("A 1 10")},
		report13F{manager: 2, period: q1, filed: "2024-05-15", lines: stocks13F("A 2 20")},
		report13F{manager: 2, period: q1, filed: "2024-06-01", amendment: "NEW HOLDINGS"},
		// What is known to be withdrawn does not stand in for what is not loaded.
		report13F{manager: 3, period: q1, filed: "2024-05-15", lines: stocks13F("A 3 30")},
		report13F{manager: 3, period: q1, filed: "2024-06-01", amendment: "RESTATEMENT"},
		report13F{manager: 4, period: q1, filed: "2024-05-15"},
		report13F{manager: 4, period: q1, filed: "2024-06-01", amendment: "RESTATEMENT", lines: stocks13F("A 4 40")},
	)
	warehousetest.Expect(t, w, "select manager_cik, shares, is_quarter_complete from positions_13f order by all", "1|1|false", "2|2|false", "4|4|true")
}

func TestTheUnitFollowsTheFilingDate(t *testing.T) {
	const q3 = "2022-09-30"
	w := loadInOrder(t,
		report13F{period: q3, filed: "2023-01-02", lines: stocks13F("A 1000 50", "B 1000 50")},
		report13F{period: q3, filed: "2023-01-03", amendment: "NEW HOLDINGS", lines: stocks13F("B 100 5000", "C 100 5000")},
	)
	warehousetest.Expect(t, w, "select cusip, value_as_filed, value_usd, unit_correction from positions_13f order by all",
		"A|50|50000|NULL", "B|NULL|55000|NULL", "C|5000|5000|NULL")
}

func TestAWrongUnitIsCorrectedOnlyOnStrongEvidence(t *testing.T) {
	inThousands := stocks13F("A 1000 50", "B 1000 50", "C 1000 50", "D 1000 50", "E 1000 50")
	inDollars := stocks13F("A 1000 50000", "B 1000 50000", "C 1000 50000", "D 1000 50000", "E 1000 50000")
	warrants := stocks13F("A 1000 10000")
	for i, title := range []string{"*W EXP 06/30/202", "WT", "RIGHT 01/01/2026", "Warrants", "W EXP 99/99/999"} {
		warrants = append(warrants, line13F(fmt.Sprint("W", i), title, "SH", "", 1000, 50))
	}
	const before, after = "2022-11-14", "2023-02-14"
	w := loadInOrder(t,
		report13F{manager: 1, period: "2022-12-31", filed: after, lines: inThousands},
		report13F{manager: 2, period: "2022-09-30", filed: before, lines: inDollars},
		report13F{manager: 3, period: "2022-09-30", filed: before, lines: inThousands},
		report13F{manager: 4, period: "2022-12-31", filed: after, lines: inDollars},
		report13F{manager: 5, period: "2022-12-31", filed: after, lines: inThousands[:4]},
		report13F{manager: 6, period: "2022-09-30", filed: before, lines: slices.Repeat(stocks13F("A 1 600"), 6)}, // one costly stock
		report13F{manager: 7, period: "2022-12-31", filed: after, lines: warrants},
		report13F{manager: 8, period: "2022-09-30", filed: before, lines: slices.Concat(inDollars[:4], inThousands[4:])}, // four costly stocks
	)
	warehousetest.Expect(t, w, "select manager_cik, value_as_filed, value_usd, is_unit_doubtful, unit_correction from positions_13f where cusip = 'A' order by all",
		"1|50|50000|false|read as thousands: in dollars, 5 of 5 stocks would cost under $1",
		"2|50000|50000|false|read as dollars: in thousands, 5 of 5 stocks would cost $1,000 or more",
		"3|50|50000|false|NULL",
		"4|50000|50000|false|NULL",
		"5|50|50|true|NULL",
		"6|3600|3600000|true|NULL",
		"7|10000|10000|false|NULL",
		"8|50000|50000000|true|NULL")
}

func TestOptionsAndPrincipalStayApartFromShares(t *testing.T) {
	w := loadInOrder(t, report13F{period: "2024-03-31", filed: "2024-05-15", lines: []string{
		line13F("99001T105", "COM", "SH", "", 1, 10), line13F("99001t105", "COM", "SH", "", 2, 20),
		line13F("99001T105", "PUT", "SH", "Put", 10, 100), line13F("99001T105", "CALL", "SH", "Call", 100, 1000),
		line13F("99001TAA1", "NOTE", "PRN", "", 1000, 990), line13F("000000000", "NONE", "SH", "", 0, 0),
	}})
	warehousetest.Expect(t, w, `select cusip, class_title, shares, value_usd, put_shares, put_value_usd, call_shares, call_value_usd,
		principal_amount, principal_value_usd from positions_13f order by all`,
		"99001T105|COM|3|30|10|100|100|1000|NULL|NULL", "99001TAA1|NOTE|NULL|NULL|NULL|NULL|NULL|NULL|1000|990")
}

func TestPositionsAreNewAddedTrimmedOrExited(t *testing.T) {
	w := loadInOrder(t,
		report13F{period: "2022-09-30", filed: "2022-11-14", lines: stocks13F("ADD 100 1", "TRIM 200 2", "EXIT 300 3", "SAME 400 4", "LATE 5 1", "BAD 6 1")},
		report13F{period: "2022-12-31", filed: "2023-02-14", omits: true, lines: append(
			stocks13F("ADD 100 1000", "ADD 50 500", "TRIM 20 200", "SAME 400 9000", "NEW 7 70", "BAD 6,0 60"),
			line13F("EXIT", "COM", "SH", "Put", 300, 3000))},
		report13F{period: "2022-12-31", filed: "2023-05-15", amendment: "NEW HOLDINGS", lines: stocks13F("LATE 5 1000")},
	)
	warehousetest.Expect(t, w, `select period, cusip, change, previous_shares, shares, shares_change, previous_value_usd, value_usd, may_be_confidential
		from position_changes_13f order by all`,
		"2022-12-31|ADD|added|100|150|50|1000|1500|true",
		"2022-12-31|EXIT|exited|300|0|-300|3000|0|true",
		"2022-12-31|NEW|new|0|7|7|0|70|true",
		"2022-12-31|TRIM|trimmed|200|20|-180|2000|200|true")
}

func TestWhatIsNotLoadedIsNoExit(t *testing.T) {
	const q1, q2, q3, filed = "2024-03-31", "2024-06-30", "2024-09-30", "2024-11-14"
	var filings []fictional
	for manager := 1; manager <= 6; manager++ { // the first files nothing more
		filings = append(filings, report13F{manager: manager, period: q1, filed: "2024-05-15", lines: stocks13F("A 1 10")})
	}
	w := loadInOrder(t, append(filings,
		report13F{manager: 2, period: q2, filed: filed},
		report13F{manager: 2, period: q3, filed: filed, lines: stocks13F("B 1 10")},
		report13F{manager: 3, period: q2, filed: filed, isNotice: true},
		report13F{manager: 4, period: q2, filed: filed, amendment: "NEW HOLDINGS", lines: stocks13F("B 1 10")},
		report13F{manager: 5, period: q3, filed: filed, lines: stocks13F("B 1 10")},
		report13F{manager: 6, period: q2, filed: filed, lines: stocks13F("000000000 0 0")}, // reports that it holds nothing
	)...)
	warehousetest.Expect(t, w, "select manager_cik, period, cusip, change from position_changes_13f", "6|2024-06-30|A|exited")
}
