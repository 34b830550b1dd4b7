package mdm

import (
	"fmt"
	"testing"
)

const indexedLEIs = "select distinct lei[5:18]::bigint from match_keys inner join gleif_entities using (record_id) order by all"

func TestAnLEIIsIndexedOnceEDGARReachesIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, filer{CIK: 7, Name: "A Inc"}, registered{LEI: lei(1), Name: "B Inc", FormerNames: []string{"C Inc"}})
	w.master()
	w.add(registered{LEI: lei(2), Name: "D Inc"}, registered{LEI: lei(3), Name: "E Inc", CIK: 11}, registered{LEI: lei(4), Name: "F Inc"})
	w.master()
	w.expect(indexedLEIs)

	w.add(filer{CIK: 8, Name: "B Inc"}, filer{CIK: 10, Name: "X Inc", LEI: lei(2)}, filer{CIK: 11, Name: "Y Inc"}, registered{LEI: lei(5), Name: "A Inc"})
	w.master()
	w.expect(indexedLEIs, "1", "2", "3", "5")
	w.expectGroups("c10 l2; c11 l3; c7 l5; c8 l1")

	// The LEI is the only path from the new filer to the one that loses it.
	w.add(filer{CIK: 9, Name: "Z Inc", LEI: lei(1)})
	w.master()
	w.expectGroups("c10 l2; c11 l3; c7 l5; c9 l1")
}

func TestLEIsThatEDGARNeverReachesStillCrowdAnAddress(t *testing.T) {
	t.Parallel()
	var tenants []any
	for n := range int64(crowd - 1) {
		tenants = append(tenants, registered{LEI: lei(n), Name: fmt.Sprint("Tenant ", n), HQ: street(1), Legal: street(1)})
	}
	w := newWorld(t, tenants...)
	w.master()
	w.add(mention{Subject: 7, Person: "Ada Marsh", Address: street(1)}, mention{Subject: 8, Person: "Ada Marsh", Address: street(1)})
	w.master()
	w.expectGroups("1 2")

	last := registered{LEI: lei(99), Name: "Last Tenant", HQ: street(2), Legal: street(1)}
	w.add(last)
	w.master()
	w.expectGroups("")
	e, err := Explain(t.Context(), w.Warehouse, place(1), place(2))
	if w.must(err); len(e.Reasons) != 2 {
		t.Errorf("the crowd is not among the reasons: %q", e.Reasons)
	}

	last.Legal = street(2)
	w.add(last)
	w.master()
	w.expectGroups("1 2")
}
