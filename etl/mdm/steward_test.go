package mdm

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"edgaretl/etl/warehouse"
)

func (w *world) try(d Decision, references ...Reference) error {
	for _, reference := range references {
		d.Parties = append(d.Parties, Party{Reference: reference})
	}
	d.Reason = "a reason"
	_, err := Decide(w.t.Context(), w.Warehouse, d, Options{})
	return err
}

func (w *world) decide(action Action, references ...Reference) {
	w.t.Helper()
	w.must(w.try(Decision{Action: action}, references...))
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func TestTheLatestDecisionAgainIsNoNewOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t, filer{CIK: 7, Name: "A Inc"}, filer{CIK: 8, Name: "B Inc"})
	for range 2 {
		w.decide(Merge, "cik:7", "cik:8")
	}
	for range 2 {
		w.must(w.try(Decision{Action: Undo, Undoes: 1}))
	}
	w.decide(Merge, "cik:7", "cik:8")
	w.expect("select decision_id, action, in_force from steward_decisions order by 1", "1|merge|false", "2|undo|false", "3|merge|true")
}

func TestDecisionsOutlastAReparseAndTheDatabase(t *testing.T) {
	t.Parallel()
	sources := []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH ADA"}, mention{Subject: 7, Person: "Ada Marsh"}, mention{Subject: 8, Person: "Ada Vale"},
		filer{CIK: 7, Name: "A Inc", Address: street(1)}, filer{CIK: 8, Name: "B Inc"},
		registered{LEI: lei(1), Name: "A Inc"}, registered{LEI: lei(2), Name: "C Inc"},
	}
	w := newWorld(t, sources...)
	w.master()
	w.expectGroups("1 2; c7 l1")
	w.decide(Split, place(2), "cik:1")
	w.decide(Merge, Reference(w.rows("select master_id from master_persons where name = 'Ada Vale'")[0]), "cik:1")
	w.decide(Merge, "cik:7", Reference("lei:"+lei(2)))
	w.decide(Merge, "cik:8", "cik:7")
	w.must(w.try(Decision{Action: Set, Field: "address", Value: "||Denver|Colorado|"}, "cik:8"))
	check := func(w *world) {
		t.Helper()
		w.expectGroups("1 3; c7 c8 l2")
		w.expect("select master_id, lei, street1, city, state_or_country, address_source from master_companies",
			fmt.Sprintf("cik:7|%s|NULL|Denver|CO|decision:5", lei(2)))
		w.expect("select a from steward_decisions where decision_id = 2", string(place(3)))
	}
	check(w)

	// A better parser gives every party another place and another hash.
	w.change("update roles set position = position + 1, person_id = person_id + 1; update persons set person_id = person_id + 1")
	w.must(w.Write(t.Context(), func(tx *warehouse.Tx) error { return tx.DistrustRoles(t.Context()) }))
	w.master()
	check(w)

	rebuilt := newWorld(t)
	journal, err := os.ReadFile(w.Folder.Decisions())
	w.must(err)
	w.must(os.WriteFile(rebuilt.Folder.Decisions(), journal, 0o644))
	rebuilt.master()
	rebuilt.add(sources...)
	rebuilt.master()
	check(rebuilt)

	for number := range int64(5) {
		w.must(w.try(Decision{Action: Undo, Undoes: number + 1}))
	}
	w.expectGroups("1 2; c7 l1")
	w.expect("select count(*), count(*) filter (in_force) from steward_decisions", "10|0")
}

func TestASplitOverrulesAStatedIdentifierAndEmptiesTheQueue(t *testing.T) {
	t.Parallel()
	w := newWorld(t,
		filer{CIK: 7, Name: "A Inc", LEI: lei(1)}, mention{CIK: 7, Company: "Another Corp"},
		filer{CIK: 8, Name: "B Inc", Jurisdiction: "DE"}, registered{LEI: lei(2), Name: "B Inc", Jurisdiction: "US-NV"},
	)
	w.master()
	w.expect("select master_id from review_queue", "cik:8")
	w.decide(Split, "cik:7", place(1))
	w.decide(Split, "cik:7", Reference("lei:"+lei(1)))
	w.decide(Split, "cik:8", Reference("lei:"+lei(2)))
	w.expectGroups("")
	w.expect("select count(*), count(lei) from master_companies", "3|0")
	w.expect("from review_queue")
}

func TestDecisionsThatCannotHoldAreNotJournalled(t *testing.T) {
	t.Parallel()
	w := newWorld(t, append(someFilers(3), mention{CIK: 9, Person: "MARSH ADA"}, registered{LEI: lei(1), Name: "Far Ltd"})...)
	w.decide(Merge, "cik:1", "cik:2")
	w.decide(Merge, "cik:2", "cik:3")
	expectError(t, w.try(Decision{Action: Split}, "cik:1", "cik:3"), "contradicts")
	expectError(t, w.try(Decision{Action: Merge}, "cik:1", "cik:9"), "a person and a company")
	expectError(t, w.try(Decision{Action: Merge}, "cik:1", "cik:1"), "one record")
	expectError(t, w.try(Decision{Action: Merge}, "cik:1", "cik:404"), "cik:404 is in no master")
	expectError(t, w.try(Decision{Action: Set, Field: "name", Value: "X"}, Reference("lei:"+lei(1))), "GLEIF only")
	expectError(t, w.try(Decision{Action: Undo, Undoes: 3}), "no merge, split or set with the number 3")
	w.master()
	w.expect("select count(*) from steward_decisions", "2")

	w.decide(Split, "cik:3", "cik:2") // the later decision on a pair counts
	w.expectGroups("c1 c2")
}

func TestABrokenJournalStopsThePass(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const first = "\ufeff" + `{"id":1,"action":"merge","parties":[{"party":"cik:1"},{"party":"cik:2"}]}` + "\r\n\r\n"
	for line, want := range map[string]string{
		`{"id":2,"action":"mer`:                                                         "unexpected end",
		`{"id":1,"action":"undo","undoes":1}`:                                           "out of order",
		`{"id":2,"action":"join"}`:                                                      "is not merge",
		`{"id":2,"action":"set","parties":[{"party":"person:5"}]}`:                      "is not cik:N",
		`{"id":2,"action":"set","parties":[{"party":"cik:5"}],"field":"x","value":"y"}`: "is not name",
	} {
		w.must(os.WriteFile(w.Folder.Decisions(), []byte(first+line), 0o644))
		_, err := Run(t.Context(), w.Warehouse, Options{})
		expectError(t, err, "line 3")
		expectError(t, err, want)
	}
}

func TestExplain(t *testing.T) {
	t.Parallel()
	w := newWorld(t, append(crowdAt(street(1)),
		mention{Subject: 7, CIK: 1, Person: "MARSH ADA", Address: street(1)}, mention{Subject: 7, Person: "Ada Marsh"},
		mention{Subject: 8, Person: "Ada Marsh", Address: street(1)}, mention{Subject: 7, Person: "Tom Marsh"},
		mention{Subject: 7, Person: "Tom Marsh Jr"}, mention{Subject: 9, Person: "Ines Vale"},
		filer{CIK: 7, Name: "A Inc", Jurisdiction: "DE", Address: street(1)}, filer{CIK: 8, Name: "B Inc"},
		registered{LEI: lei(1), Name: "A Inc", Jurisdiction: "GB"}, registered{LEI: lei(2), Name: "A LLC", HQ: street(1)},
		registered{LEI: lei(3), Name: "B Inc"},
	)...)
	w.decide(Split, place(6), "cik:1")
	for _, c := range []struct {
		a, b   Reference
		areOne bool
		want   string
	}{
		{place(2), "cik:1", true, "person_company: the name agrees with that of cik:1 at CIK 7"},
		{"cik:8", Reference("lei:" + lei(3)), true, "the name B INC is unique"},
		{place(3), "cik:1", false, "a name alone is never enough"},
		{place(3), "cik:1", false, "more than 25 parties"},
		{place(4), "cik:1", false, "the names do not agree"},
		{place(4), place(5), false, "differ in Jr."},
		{"cik:1", place(6), false, "decision 1 is a split"},
		{"cik:1", "cik:7", false, "one is a person"},
		{"cik:7", Reference("lei:" + lei(2)), false, "more than 25 parties"},
		{"cik:7", "cik:8", false, "different CIKs"},
		{"cik:8", Reference("lei:" + lei(1)), false, "different LEIs"},
		{"cik:7", Reference("lei:" + lei(1)), false, "jurisdictions conflict"},
		{"cik:7", Reference("lei:" + lei(2)), false, "A INC against A LLC"},
	} {
		got, err := Explain(t.Context(), w.Warehouse, c.a, c.b)
		w.must(err)
		if got.AreOne != c.areOne || !strings.Contains(strings.Join(got.Reasons, "\n"), c.want) {
			t.Errorf("%s and %s: %+v, want %q", c.a, c.b, got, c.want)
		}
	}
}

func TestParseReference(t *testing.T) {
	for typed, want := range map[string]Reference{
		"0000001750": "cik:1750", " CIK:7 ": "cik:7", "person-crd:5": "person-crd:5", "506700ge1g29325qx363": "lei:506700GE1G29325QX363",
		lei(1): Reference("lei:" + lei(1)), "0009900001-24-000001:3": "filing:0009900001-24-000001:3",
		"506700GE1G29325QX364": "", "0": "", "0009900001-24-000001": "", "Ada Marsh": "", "": "",
	} {
		if got, err := ParseReference(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("ParseReference(%q) = %q, %v", typed, got, err)
		}
	}
}
