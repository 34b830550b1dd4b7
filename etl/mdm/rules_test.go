package mdm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
)

// crowdAt returns enough other filers to make an address no evidence.
func crowdAt(address normalize.Address) (filers []any) {
	for n := range crowd {
		filers = append(filers, filer{CIK: table.ID(1000 + n), Name: fmt.Sprintf("Tenant %d LLC", n), Address: address})
	}
	return filers
}

const (
	notUnique = "the name is not unique, and no address settles it"
	conflict  = "the same name, but jurisdictions conflict"
	asGood    = "another candidate is as good"
	torn      = "the name fits people whose names contradict each other"
	chain     = "only a chain of links joins them"
)

var ruleCases = []struct {
	name    string
	sources []any
	groups  string // see world.groups
	rules   string // that moved a record
	review  string
}{
	{name: "a CIK is one master under any name", groups: "1 2 c7", sources: []any{
		filer{CIK: 7, Name: "Vale Inc"}, mention{CIK: 7, Company: "Old Vale Corp"}, mention{CIK: 7, Person: "VALE ROBOTICS"},
	}},
	{name: "two CIKs are never merged", sources: []any{
		mention{CIK: 7, CRD: 5, Company: "Vale Inc", Address: street(1)}, mention{CIK: 8, CRD: 5, Company: "Vale Inc", Address: street(1)},
		mention{CIK: 1, Person: "MARSH ADA", Subject: 7, Address: street(2)}, mention{CIK: 2, Person: "MARSH ADA", Subject: 7, Address: street(2)},
	}},
	{name: "a CRD number joins filers, and a CIK", groups: "1 2 3; 4 5", rules: "crd", sources: []any{
		mention{Subject: 1, CRD: 5, Company: "Vale Securities LLC"}, mention{Subject: 2, CRD: 5, Company: "Vale Secs"},
		mention{CIK: 7, CRD: 5, Company: "Vale Securities, L.L.C."},
		mention{Subject: 1, CRD: 5, Person: "Ada Marsh"}, mention{Subject: 2, CRD: 5, Person: "A. Q. Marsh"},
	}},
	{name: "agents who give their firm's CRD number stay apart", review: "the same CRD number under another name", sources: []any{
		mention{Subject: 1, CRD: 5, Person: "Ada Marsh"}, mention{Subject: 2, CRD: 5, Person: "Tom Vale"},
	}},
	{name: "an LEI joins a CIK by GLEIF, a filing or the submissions", groups: "1 l2; c7 l1; c9 l3", rules: "lei", sources: []any{
		filer{CIK: 7, Name: "A Inc"}, registered{LEI: lei(1), Name: "One", CIK: 7},
		mention{CIK: 8, Company: "B Trust", LEI: lei(2)}, registered{LEI: lei(2), Name: "Two"},
		filer{CIK: 9, Name: "C Inc", LEI: lei(3)}, registered{LEI: lei(3), Name: "Three"},
	}},
	{name: "an LEI that two CIKs state joins neither", review: asGood, sources: []any{
		mention{CIK: 7, Company: "A Trust", LEI: lei(1)}, mention{CIK: 8, Company: "B Trust", LEI: lei(1)}, registered{LEI: lei(1), Name: "A Trust II"},
	}},
	{name: "of a CIK's several LEIs, the one with its name", groups: "c7 l2", rules: "lei", sources: []any{
		filer{CIK: 7, Name: "Vale Trust"}, registered{LEI: lei(1), Name: "Vale Bond Fund", CIK: 7}, registered{LEI: lei(2), Name: "VALE TRUST", CIK: 7},
	}},
	{name: "a unique name, its legal form unified and kept", groups: "c7 l1", rules: "company_name", sources: []any{
		filer{CIK: 7, Name: "VALE CORP /DE/", Jurisdiction: "DE"}, registered{LEI: lei(1), Name: "The Vale Corporation", Jurisdiction: "US"},
		filer{CIK: 8, Name: "Marsh Inc"}, registered{LEI: lei(2), Name: "Marsh LLC"},
	}},
	{name: "former names match on either side, after present ones", groups: "c7 l1; c8 l2; c9 l4", rules: "company_name", sources: []any{
		filer{CIK: 7, Name: "A Inc", FormerNames: []string{"B Inc"}}, registered{LEI: lei(1), Name: "B Inc"},
		filer{CIK: 8, Name: "C Inc"}, registered{LEI: lei(2), Name: "D Inc", FormerNames: []string{"C Inc"}},
		filer{CIK: 9, Name: "E Inc", FormerNames: []string{"F Inc"}}, registered{LEI: lei(3), Name: "F Inc"}, registered{LEI: lei(4), Name: "E Inc"},
	}},
	{name: "former and trading names make a name ambiguous", review: notUnique, sources: []any{
		filer{CIK: 7, Name: "A Inc"}, filer{CIK: 8, Name: "B Inc", FormerNames: []string{"A Inc"}}, registered{LEI: lei(1), Name: "A Inc"},
		filer{CIK: 9, Name: "C Inc"}, registered{LEI: lei(2), Name: "C Inc"}, registered{LEI: lei(3), Name: "D Inc", TradingName: "C Inc"},
	}},
	{name: "a duplicate registration is not a namesake", groups: "c7 l1", rules: "company_name", sources: []any{
		filer{CIK: 7, Name: "A Inc"}, registered{LEI: lei(1), Name: "A Inc"}, registered{LEI: lei(2), Name: "A Inc", Status: "DUPLICATE"},
	}},
	{name: "jurisdictions conflict, or countries do", review: conflict, sources: []any{
		filer{CIK: 7, Name: "A Inc", Jurisdiction: "CA"}, registered{LEI: lei(1), Name: "A Inc", Jurisdiction: "CA"},
		filer{CIK: 8, Name: "B Inc", Jurisdiction: "DE"}, registered{LEI: lei(2), Name: "B Inc", Jurisdiction: "US-NV"},
		filer{CIK: 9, Name: "C Ltd", Address: street(1)}, registered{LEI: lei(3), Name: "C Ltd", Jurisdiction: "IN"},
	}},
	{name: "a name does not overrule an identifier", sources: []any{
		filer{CIK: 7, Name: "A Inc"}, registered{LEI: lei(1), Name: "A Inc", CIK: 99},
		filer{CIK: 8, Name: "B Inc", LEI: lei(9)}, registered{LEI: lei(2), Name: "B Inc"},
		mention{CIK: 9, CRD: 5, Company: "C Inc"}, mention{Subject: 1, CRD: 6, Company: "C Inc"},
	}},
	{name: "an address settles a name", groups: "c7 l2", rules: "company_name", sources: []any{
		filer{CIK: 7, Name: "A Inc", Address: normalize.Address{Street1: "c/o Vale", Street2: "1 Quillon Way, Suite 5", Place: "CO", PostalCode: "80301-1234"}},
		registered{LEI: lei(1), Name: "A Inc", HQ: street(2)}, registered{LEI: lei(2), Name: "A Inc", HQ: street(3), Legal: street(1)},
	}},
	{name: "a crowded address settles nothing", review: notUnique, sources: append(crowdAt(street(1)),
		filer{CIK: 7, Name: "A Inc", Address: street(1)}, registered{LEI: lei(1), Name: "A Inc"}, registered{LEI: lei(2), Name: "A Inc", HQ: street(1)},
	)},
	{name: "companies without a CIK bind by name too", groups: "1 2 3 c7 l1; 4 l2", rules: "company_name", sources: []any{
		filer{CIK: 7, Name: "Vale Securities LLC"}, registered{LEI: lei(1), Name: "Vale Securities LLC"},
		mention{Subject: 1, Company: "Vale Securities, LLC"}, mention{Subject: 2, Company: "Vale Securities L.L.C."},
		mention{Subject: 3, CRD: 5, Company: "Vale Securities LLC"},
		mention{Subject: 1, Company: "Vale GP LLC"}, registered{LEI: lei(2), Name: "Vale GP LLC"},
	}},
	{name: "bare mentions of a company need an address", groups: "1 2", rules: "company_address", sources: []any{
		mention{Subject: 1, Company: "Vale GP LLC", Address: street(1)}, mention{Subject: 2, Company: "Vale GP, LLC", Address: street(1)},
		mention{Subject: 3, Company: "Vale GP LLC", Address: street(2)}, mention{Subject: 4, Company: "Vale GP LLC"},
	}},
	{name: "a compatible name at the same company", groups: "1 2 3 4; 6 7", rules: "person_company", sources: []any{
		mention{Subject: 7, Filer: 1, CIK: 1, Person: "MARSH ADA Q"},
		mention{Subject: 7, Person: "Ada Quinn Marsh"}, mention{Subject: 7, Person: "Ada Marsh"}, mention{Subject: 7, Person: "A. Marsh"},
		mention{Subject: 7, Person: "Tom Marsh"}, mention{Subject: 7, Person: "Ines Vale"}, mention{Subject: 7, Person: "Ines R. Vale"},
	}},
	{name: "never by name alone", sources: []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH ADA Q", Address: street(1)},
		mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(2)}, mention{Subject: 9, Person: "Ada Q. Marsh"},
	}},
	{name: "a suffix vetoes", review: "the names differ in Jr., Sr. or the like", sources: []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH TOM JR"}, mention{Subject: 7, Person: "Tom Marsh, Sr."}, mention{Subject: 7, Person: "Tom Marsh"},
	}},
	{name: "a middle initial vetoes", sources: []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH TOM A"}, mention{Subject: 7, Person: "Tom B. Marsh"},
	}},
	{name: "a name that fits two people joins neither", review: torn, sources: []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH JOHN"}, mention{Subject: 7, Person: "Jane Marsh"}, mention{Subject: 7, Person: "J. Marsh"},
		mention{Subject: 8, CIK: 2, Person: "VALE TOM"}, mention{Subject: 8, Person: "Tom A. Vale"}, mention{Subject: 8, Person: "Tom B. Vale"},
	}},
	{name: "a name that fits two CIKs joins neither", review: asGood, sources: []any{
		mention{Subject: 7, CIK: 1, Person: "MARSH ADA"}, mention{Subject: 7, CIK: 2, Person: "MARSH ADA"}, mention{Subject: 7, Person: "Ada Marsh"},
	}},
	{name: "across companies by an address, and a whole first name", groups: "1 2", rules: "person_address", sources: []any{
		mention{Subject: 7, Person: "Ada Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(1)},
		mention{Subject: 9, Person: "A. Marsh", Address: street(1)},
	}},
	{name: "not by a crowded address", sources: append(crowdAt(street(1)),
		mention{Subject: 7, Person: "Ada Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Marsh", Address: street(1)},
	)},
	{name: "not by a chain of addresses", groups: "1 2 3", rules: "person_address", review: chain, sources: []any{
		mention{Subject: 7, Person: "Ada Quinn Marsh", Address: street(1)},
		mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(2)},
		mention{Subject: 9, Person: "Ada Marsh", Address: street(2)},
	}},
	{name: "nor through someone in the middle", groups: "1 2 3", rules: "person_address", review: chain, sources: []any{
		mention{Subject: 7, Person: "Ada Marsh", Address: street(1)},
		mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Q. Marsh", Address: street(2)},
		mention{Subject: 9, Person: "Ada Marsh", Address: street(2)},
	}},
}

func TestRules(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, c := range ruleCases {
		t.Run(c.name, func(t *testing.T) {
			w.empty(t)
			w.add(c.sources...)
			w.master()
			w.expectGroups(c.groups)
			w.expect("select distinct rule from bindings where own_id <> master_id order by all", strings.Fields(c.rules)...)
			w.expect("select distinct reason from review_queue", slices.DeleteFunc([]string{c.review}, func(s string) bool { return s == "" })...)
		})
	}
}

func TestACIKIsAPersonOrACompany(t *testing.T) {
	w := newWorld(t,
		// Its submissions look like a person's, but it is an issuer.
		filer{CIK: 7, Name: "VALE ROBOTICS", IsPerson: true}, mention{CIK: 7, Subject: 7, Company: "Vale Robotics, Inc."},
		// A trust is named under its trustee's CIK.
		filer{CIK: 8, Name: "MARSH ADA", IsPerson: true}, mention{CIK: 8, Subject: 7, Company: "Marsh Family Trust"},
	)
	w.master()
	w.expect("select master_id from master_companies", "cik:7")
	w.expect("select master_id, name from master_persons", "cik:8|MARSH ADA")
	w.expect("select count(*) from bindings", "4")
}

func TestFieldsSurviveByRankThenRecency(t *testing.T) {
	w := newWorld(t,
		mention{CIK: 7, Company: "Vale One Inc", Jurisdiction: "NV", Address: street(1), Phone: "303-555-0141"},
		mention{CIK: 7, Company: "Vale Two Inc", Address: normalize.Address{City: "Denver"}, Phone: "303-555-0142"},
		mention{CIK: 7, Company: "Vale Three Inc"},
	)
	const fields = `select name, name_source, street1, city, address_source, phone, phone_source, jurisdiction, jurisdiction_source from master_companies`
	w.master()
	w.expect(fields, fmt.Sprintf("Vale Three Inc|%s|NULL|DENVER|%s|+13035550142|%[2]s|NV|%s", place(3), place(2), place(1)))

	w.add(registered{LEI: lei(1), Name: "VALE, INC.", CIK: 7, Jurisdiction: "US-DE", HQ: street(2)}, filer{CIK: 7, Name: "Vale Inc"})
	w.master()
	w.expect(fields, fmt.Sprintf("Vale Inc|submissions:7|2 Quillon Way|Boulder|gleif:%s|+13035550142|%s|DE|gleif:%[1]s", lei(1), place(2)))
}

func TestANewNamesakeOrCrowdUndoesABindingUntilItGoes(t *testing.T) {
	w := newWorld(t,
		filer{CIK: 7, Name: "A Inc"}, registered{LEI: lei(1), Name: "A Inc"},
		mention{Subject: 7, Person: "Ada Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Marsh", Address: street(1)},
	)
	w.master()
	w.expectGroups("1 2; c7 l1")

	w.add(append(crowdAt(street(1)), registered{LEI: lei(2), Name: "A Inc"})...)
	w.master()
	w.expectGroups("")
	w.expect("select master_id, candidates from review_queue", fmt.Sprintf("cik:7|[%s %s]", "lei:"+lei(1), "lei:"+lei(2)))

	w.add(registered{LEI: lei(2), Name: "B Inc"})
	w.forgetFilers("cik = 1000")
	w.master()
	w.expectGroups("1 2; c7 l1")
	w.expect("from review_queue")
}

func TestAnAbsorbedIDStaysAsAnAlias(t *testing.T) {
	w := newWorld(t, mention{Subject: 7, Person: "/s/ Ada Marsh"})
	w.master()
	w.expect("select name from master_persons", "Ada Marsh")
	first := w.rows("select master_id from master_persons")[0]
	w.add(mention{Subject: 7, CIK: 1, Person: "MARSH ADA"})
	w.master()
	w.expect("select master_id from master_persons", "cik:1")
	w.expect("from master_aliases", first+"|cik:1")
}
