package forms_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/sgml"
	"edgaretl/internal/testkit"
)

func TestFeedGivesTheRowsOfThePublicText(t *testing.T) {
	t.Run("fixtures", func(t *testing.T) {
		for _, path := range glob(t, "testdata/*/*.txt") {
			d := readDocument(t, path)
			checkSameRows(t, d, asFeed(t, d.Body))
		}
	})
	t.Run("real pair", func(t *testing.T) {
		path := testkit.Corpus(t, "sec", "full", "0001104659-25-002604")
		checkSameRows(t, readDocument(t, path+".txt"), must(os.ReadFile(path+".nc"))(t))
	})
	t.Run("real filings, rewritten", func(t *testing.T) {
		for _, path := range glob(t, testkit.Corpus(t, "sec", "full", "*.txt")) {
			d := readDocument(t, path)
			checkSameRows(t, d, asFeed(t, d.Body))
		}
	})
}

func checkSameRows(t *testing.T, d forms.Document, feed []byte) {
	t.Helper()
	// Only the public text has the acceptance time, and line ends change the sizes of documents.
	text := func(d forms.Document) string {
		_, all := parse(d)
		for i := range all {
			all[i].cells = slices.DeleteFunc(all[i].cells, func(c cell) bool {
				return c.column.Name == "accepted_at" || c.column.Name == "bytes"
			})
		}
		return all.String()
	}
	want := text(d)
	if d.Body = feed; text(d) != want {
		t.Errorf("from the Feed:\n%s\nfrom the public text:\n%s", text(d), want)
	}
}

// asFeed writes a submission as the Feed does: in tags, with bare carriage returns.
func asFeed(t *testing.T, public []byte) []byte {
	t.Helper()
	s := must(sgml.Read(public))(t)
	var feed strings.Builder
	tag := func(name string, values ...string) {
		for _, value := range values {
			fmt.Fprintf(&feed, "<%s>%s\n", name, value)
		}
	}
	address := func(name string, a sgml.Address) {
		fmt.Fprintf(&feed, "<%s>\n<STREET1>%s\n<STREET2>%s\n<CITY>%s\n<STATE>%s\n<ZIP>%s\n", name, a.Street1, a.Street2, a.City, a.State, a.ZIP)
	}
	fmt.Fprintf(&feed, "<SUBMISSION>\n<ACCESSION-NUMBER>%s\n<TYPE>%s\n<FILING-DATE>%s\n<PERIOD>%s\n<EFFECTIVENESS-DATE>%s\n",
		s.Accession, s.Form, s.FilingDate, s.Period, s.EffectiveDate)
	tag("ITEMS", s.Items...)
	tag("GROUP-MEMBERS", s.GroupMembers...)
	for _, p := range s.Parties {
		fmt.Fprintf(&feed, "<%s>\n<CONFORMED-NAME>%s\n<CIK>%010d\n<ASSIGNED-SIC>%s\n<IRS-NUMBER>%s\n", strings.ToUpper(p.Role), p.Name, p.CIK, p.SIC, p.EIN)
		fmt.Fprintf(&feed, "<STATE-OF-INCORPORATION>%s\n<FISCAL-YEAR-END>%s\n", p.StateOfIncorporation, p.FiscalYearEnd)
		fmt.Fprintf(&feed, "<FORM-TYPE>%s\n<FILE-NUMBER>%s\n<PHONE>%s\n", p.Form, p.FileNumber, p.Phone)
		address("BUSINESS-ADDRESS", p.Business)
		address("MAIL-ADDRESS", p.Mail)
		tag("FORMER-CONFORMED-NAME", p.FormerNames...)
	}
	for _, d := range s.Documents {
		text := string(d.Text)
		if d.IsXML {
			text = "<XML>\n" + text + "\n</XML>"
		}
		fmt.Fprintf(&feed, "<DOCUMENT>\n<TYPE>%s\n<FILENAME>%s\n<DESCRIPTION>%s\n<TEXT>\n%s\n</TEXT>\n</DOCUMENT>\n", d.Type, d.FileName, d.Description, text)
	}
	tag("/SUBMISSION", "")
	return []byte(strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(feed.String()))
}
