package forms_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
)

const holdingsReport = "testdata/13f/combination-report.txt"

// editedReport returns that fixture with the first of each old text replaced: old, new, old, new and so on.
func editedReport(t *testing.T, edits ...string) forms.Document {
	t.Helper()
	d := readDocument(t, holdingsReport)
	for edit := range slices.Chunk(edits, 2) {
		if !bytes.Contains(d.Body, []byte(edit[0])) {
			t.Fatalf("the fixture has no %q", edit[0])
		}
		d.Body = bytes.Replace(d.Body, []byte(edit[0]), []byte(edit[1]), 1)
	}
	return d
}

func (all rows) tableNames() string {
	var names []string
	for _, r := range all {
		names = append(names, r.table.Name)
	}
	return strings.Join(slices.Compact(names), " ")
}

func expectText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestABadValueCostsThatValueAlone(t *testing.T) {
	_, clean := parse(readDocument(t, holdingsReport))
	outcome, got := parse(editedReport(t, "<ns1:Sole>2000<", "<ns1:Sole>2,000<"))

	expectText(t, outcome.Status, forms.Parsed)
	expectText(t, got.of("holdings_13f").String(), strings.Replace(clean.of("holdings_13f").String(), "  voting_sole: 2000\n", "", 1))
	expectText(t, got.of("rejected_values").String(),
		"rejected_values\n  table_name: holdings_13f\n  position: 3\n  column_name: voting_sole\n  text: 2,000\n  reason: not a number\n")
}

func TestANewElementIsKeptWithItsPath(t *testing.T) {
	outcome, got := parse(editedReport(t, "<ns1:putCall>", "<ns1:strike>40</ns1:strike><ns1:putCall>"))

	expectText(t, outcome.Status, forms.Parsed)
	expectText(t, got.of("unmapped_values").String(),
		"unmapped_values\n  table_name: holdings_13f\n  position: 3\n  path: /informationTable/infoTable/strike\n  text: 40\n")
}

func TestAFormWithoutXMLIsUnsupportedAndKeepsItsHeader(t *testing.T) {
	outcome, got := parse(editedReport(t, "<XML>", "<PRE>", "</XML>", "</PRE>"))

	expectText(t, outcome.Status, forms.Unsupported)
	expectText(t, got.tableNames(), "companies filing_documents filing_header_parties filing_headers processed_filings roles")
}

func TestAFailedFilingLeavesOnlyItsHeader(t *testing.T) {
	// The table, with a value to reject, is read before the cover breaks.
	broken := editedReport(t, "<ns1:Sole>2000<", "<ns1:Sole>2,000<", "</summaryPage>", "</summary>")
	outcome, got := parse(broken)

	expectText(t, outcome.Status+": "+outcome.Error, "failed: primary_doc.xml: XML line 39: <summaryPage> is closed by </summary>")
	expectText(t, got.tableNames(), "filing_documents filing_header_parties filing_headers processed_filings")
}

func TestAFilingOwesNothingToThoseBeforeIt(t *testing.T) {
	next := readDocument(t, "testdata/13f/amendment-without-table.xml")
	_, alone := parse(next)
	for _, before := range []forms.Document{
		readDocument(t, holdingsReport),
		editedReport(t, "</summaryPage>", "</summary>"),
		readDocument(t, "testdata/schedule-13/13g-without-ciks.txt"),
	} {
		var batch table.Batch
		parser := forms.NewParser(&batch)
		parser.Parse(before)
		parser.Reset()
		parser.Parse(next)
		expectText(t, rowsOf(&batch).String(), alone.String())
	}
}

func TestAnAttachmentAloneFails(t *testing.T) {
	outcome, got := parse(forms.Document{Form: "13F-HR", Body: []byte("<informationTable><infoTable/></informationTable>")})

	if !strings.Contains(outcome.Error, "attachment without its form") {
		t.Errorf("error = %q", outcome.Error)
	}
	expectText(t, got.tableNames(), "processed_filings")
}

func TestStreamHandsRowsOverAsTheyAreRead(t *testing.T) {
	const holdings = 5000
	holding := "<invstOrSec><title>" + strings.Repeat("x", 4000) + "</title></invstOrSec>"
	body := "<edgarSubmission><formData><invstOrSecs>" + strings.Repeat(holding, holdings) + "</invstOrSecs></formData></edgarSubmission>"

	var batch table.Batch
	var taken, mostHeld int
	count := func(records []table.Record) {
		mostHeld = max(mostHeld, batch.Bytes())
		for _, record := range records {
			if record.Table.Name == "nport_holdings" {
				taken += int(record.NumRows())
			}
		}
	}
	outcome := forms.NewParser(&batch).Stream(forms.Document{Form: "NPORT-P", Body: []byte(body)}, count)
	count(batch.Records())
	if outcome.Status != forms.Parsed || taken != holdings || mostHeld > len(body)/2 {
		t.Errorf("%s %s: %d holdings, with up to %d bytes held", outcome.Status, outcome.Error, taken, mostHeld)
	}
}
