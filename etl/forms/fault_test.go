package forms

import (
	"strings"
	"testing"

	"edgaretl/etl/table"
)

type faultyForm struct {
	_ struct{} `table:"faulty" from:"form"`
	Filed
	Name  string `from:"name"`
	Fault bool   `from:"fault" when:"yes"`
}

func (form *faultyForm) finish(f *filing) {
	f.directory.party(&party{name: companyName(form.Name)}, 1)
	if form.Fault {
		panic("out of range")
	}
}

func TestAPanicCostsOnlyItsFiling(t *testing.T) {
	families := registry
	t.Cleanup(func() { registry = families })
	registry = []*Family{{Name: "faulty", Types: []string{"X"}, Documents: []any{faultyForm{}}}}

	var batch table.Batch
	parser := NewParser(&batch)
	var outcomes []string
	for _, body := range []string{"<name>Tarn</name>", "<name>Fell</name><fault>yes</fault>", "<name>Wick</name><fault>yes</fault>", "<name>Fell</name>"} {
		outcome := parser.Parse(Document{Form: "X", Body: []byte("<form>" + body + "</form>")})
		outcomes = append(outcomes, outcome.Status+" "+outcome.Error)
	}
	for c := range table.Rows[company](batch.Record(table.Of[company]())) {
		outcomes = append(outcomes, c.NormalizedName)
	}
	const failed = "failed a fault in the parser: out of range"
	if got, want := strings.Join(outcomes, "|"), "parsed |"+failed+"|"+failed+"|parsed |TARN|FELL"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
