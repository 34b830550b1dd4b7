package mdm

import (
	"testing"

	"edgaretl/etl/table"
)

var someDay = table.NewDate(2020, 5, 1)

// Each case files once more for a known party, on a day that has filings already.
func TestAKnownPartysFilingCountsWhereItSaysSomethingNew(t *testing.T) {
	t.Parallel()
	issuer, insider := mention{Subject: 8, CIK: 7, Company: "Vale Inc"}, mention{Subject: 7, CIK: 1, Person: "MARSH ADA"}
	with := func(m mention, change func(*mention)) mention {
		change(&m)
		return m
	}
	stranger := mention{Subject: 8, CIK: 2, Company: "Tom Marsh Holdings"}
	known := []any{
		filer{CIK: 7, Name: "Vale Inc"}, filer{CIK: 1, Name: "MARSH ADA", IsPerson: true, Address: street(1)},
		filer{CIK: 2, Name: "MARSH TOM", IsPerson: true}, filer{CIK: 3, Name: "Ash Inc", Address: street(1)},
		with(issuer, func(m *mention) { m.Date = someDay }), insider, stranger,
		mention{Subject: 9, Person: "Ada Marsh"}, mention{CIK: 3, Company: "Ash Inc"},
		registered{LEI: lei(1), Name: "Ash Inc"}, registered{LEI: lei(2), Name: "Ash Inc", HQ: street(2)},
	}
	w := newWorld(t)
	for name, filed := range map[string]mention{
		"a phone":                with(issuer, func(m *mention) { m.Phone = "303-555-0142" }),
		"a jurisdiction":         with(issuer, func(m *mention) { m.Jurisdiction = "DE" }),
		"the only address":       with(issuer, func(m *mention) { m.Address.City, m.Address.Place = "Boulder", "CO" }),
		"another company":        with(insider, func(m *mention) { m.Subject = 9 }),
		"an address that binds":  {CIK: 3, Company: "Ash Inc", Address: street(2)},
		"a person who is issuer": with(stranger, func(m *mention) { m.Subject = 2 }),
	} {
		t.Run(name, func(t *testing.T) {
			w.empty(t)
			w.add(known...)
			w.master()
			before := w.dump()
			filed.Filing, filed.Date = 99, someDay
			w.add(filed)
			if w.master(); w.dump() == before {
				t.Error("the filing changes nothing")
			}
			w.forget("accession_number like '%99'")
			w.master()
			w.expectDump("after its deletion", before)
		})
	}
}

func TestAFilingThatReplacesAnotherOnItsDayCounts(t *testing.T) {
	t.Parallel()
	w := newWorld(t, filer{CIK: 7, Name: "Vale Inc"}, mention{CIK: 7, Company: "Vale Inc"}, mention{Date: someDay, Company: "Ash Inc"})
	w.master()
	w.forget("name = 'Ash Inc'")
	w.add(mention{Date: someDay, CIK: 7, Company: "Vale Inc", Jurisdiction: "DE"})
	w.master()
	w.expect("select master_id, jurisdiction from master_companies", "cik:7|DE")
}

func TestARecordThatAStewardPartedFromItsFilerTakesItsLatestName(t *testing.T) {
	t.Parallel()
	w := newWorld(t, filer{CIK: 7, Name: "Vale Inc"}, mention{CIK: 7, Company: "ASH INC"})
	w.decide(Split, place(1), "cik:7")
	w.add(mention{CIK: 7, Company: "Ash, Inc."})
	w.master()
	w.expect("select name from master_companies order by all", "Ash, Inc.", "Vale Inc")
}

func TestAFilingThatSaysNothingNewIsNotPlannedFor(t *testing.T) {
	t.Parallel()
	filed := mention{Subject: 7, CIK: 1, Person: "MARSH ADA", Address: street(1)}
	w := newWorld(t, filer{CIK: 1, Name: "MARSH ADA", IsPerson: true, Address: street(2)}, filed)
	w.master()
	w.change("update master_persons set name = 'a plan would mend this'")
	w.add(filed)
	if got, whole := w.master().Rows(), w.master(Options{Force: true}).Rows(); got != 0 || whole != 1 {
		t.Errorf("an increment has %d effects, and a whole plan %d", got, whole)
	}
}
