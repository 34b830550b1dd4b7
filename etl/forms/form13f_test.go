package forms_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"edgaretl/etl/forms"
)

func TestRealCoversAgreeWithTheirTables(t *testing.T) {
	pairs, alone := 0, 0
	for _, d := range corpusFilings(t)[forms.FamilyOf("13F-HR")] {
		leaves := must(readLeaves(xmlDocuments(t, d)))(t)
		if len(leaves) == 0 {
			continue
		}
		var lines, sum int64
		for _, l := range leaves {
			if l.path == "/informationTable/infoTable/value" {
				lines, sum = lines+1, sum+must(strconv.ParseInt(l.text, 10, 64))(t)
			}
		}
		_, got := parse(d)
		cover := got.of("covers_13f")[0]
		want := map[string]any{"table_lines": "", "is_table_missing": strings.HasPrefix(d.Form, "13F-HR"), "disagrees_with_table": false}
		if lines == 0 {
			alone++
		} else {
			pairs++
			want = map[string]any{
				"table_lines": lines, "stated_lines": lines, "table_value": sum, "stated_value": sum,
				"is_table_missing": false, "disagrees_with_table": false,
			}
		}
		for column, value := range want {
			if cover.text(column) != fmt.Sprint(value) {
				t.Errorf("%s: %s = %q, want %v", d.AccessionNumber, column, cover.text(column), value)
			}
		}
		if stored := len(got.of("holdings_13f")); int64(stored) != lines {
			t.Errorf("%s: %d holdings, want %d", d.AccessionNumber, stored, lines)
		}
	}
	if t.Logf("%d covers with a table, %d without", pairs, alone); pairs == 0 || alone == 0 {
		t.Error("the corpus should have both")
	}
}

func TestACoverThatMiscountsItsLinesIsFlagged(t *testing.T) {
	_, got := parse(editedReport(t, "<tableEntryTotal>5<", "<tableEntryTotal>4<"))
	expectText(t, got.of("covers_13f")[0].text("disagrees_with_table"), "true")
}
