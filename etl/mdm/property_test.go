package mdm

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// A pass runs some 200 statements whatever its size, so these try a few large worlds rather than many small ones.
var seeds = flag.Uint64("seeds", 2, "how many random worlds each property is checked on")

func eachSeed(t *testing.T, property func(*testing.T, *rand.Rand)) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { property(t, rand.New(rand.NewPCG(seed, 0))) })
	}
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// randomSources draws from few names, addresses and identifiers, so that every rule and veto has work.
// One address has about as many users as make it crowded.
func randomSources(r *rand.Rand) (sources []any) {
	const ciks, leis, mentions = 60, 60, 400
	company := func() string { return fmt.Sprint("Vale", r.IntN(45), pick(r, " Inc", " Inc", " LLC")) }
	address := func() normalize.Address {
		return pick(r, normalize.Address{}, street(1+r.IntN(12)), street(1+r.IntN(12)), street(max(0, r.IntN(40)-9)))
	}
	someCIK := func(chance int) table.ID {
		return pick(r, append(make([]table.ID, chance), table.ID(1+r.IntN(ciks)))...)
	}
	someLEI := func() string { return pick(r, "", "", "", "", "", "", "", lei(r.Int64N(leis+5))) }
	for cik := range ciks {
		sources = append(sources, filer{
			CIK: table.ID(1 + cik), Name: company(), FormerNames: []string{company()}[:r.IntN(4)/3], LEI: someLEI(),
			Jurisdiction: pick(r, "", "DE", "DE", "NV"), Address: address(), IsPerson: r.IntN(20) == 0,
		})
	}
	for n := range int64(leis) {
		sources = append(sources, registered{
			LEI: lei(n), Name: company(), FormerNames: []string{company()}[:r.IntN(4)/3], CIK: someCIK(9),
			Jurisdiction: pick(r, "US", "US-DE", "US-DE", "GB"), Status: pick(r, "ISSUED", "ISSUED", "LAPSED", "DUPLICATE"), HQ: address(),
		})
	}
	for n := range int64(mentions) {
		m := mention{Filing: n + 1, Date: table.NewDate(2020, 1, r.IntN(9)), Subject: table.ID(1 + r.IntN(8)), Filer: someCIK(2), Address: address()}
		m.CRD = pick(r, 0, 0, 0, 0, 0, 0, 0, table.ID(1+r.IntN(12)))
		first, middle, last := pick(r, "Ada", "Ada", "Al", "A", "Tom"), pick(r, "", "", "Q", "Quinn", "R"), fmt.Sprint("Marsh", string(rune('a'+r.IntN(6))))
		switch suffix := pick(r, "", "", "", "", "", " Jr"); r.IntN(6) {
		case 0, 1:
			m.Company, m.CIK, m.LEI = company(), someCIK(5), someLEI()
		case 2:
			m.Person, m.CIK = last+" "+first+" "+middle+suffix, table.ID(ciks-3+r.IntN(40))
		default:
			m.Person = first + " " + middle + " " + last + suffix
		}
		sources = append(sources, m)
	}
	return sources
}

// randomJournal merges, splits and names parties, whether or not the decisions agree.
func randomJournal(r *rand.Rand, sources []any) (j journal) {
	party := func() Party {
		switch s := pick(r, sources...).(type) {
		case filer:
			return Party{Reference: Reference(fmt.Sprint("cik:", s.CIK))}
		case registered:
			return Party{Reference: Reference("lei:" + s.LEI)}
		case mention:
			return Party{place(s.Filing), s.Person + s.Company}
		}
		return Party{}
	}
	for range 12 {
		j = append(j, Decision{ID: j.nextID(), Action: pick(r, Merge, Split), Parties: []Party{party(), party()}})
	}
	return append(j, Decision{ID: j.nextID(), Action: Set, Parties: []Party{party()}, Field: "name", Value: "Set Inc"})
}

// start empties a world and forgets that it was ever mastered.
func (w *world) start(t *testing.T, j journal) {
	w.empty(t)
	w.change("truncate master_companies; truncate master_persons; truncate bindings; truncate review_queue; " +
		"delete from warehouse_state where name = '" + warehouse.MasteredBy + "'")
	w.must(j.write(w.Folder.Decisions()))
}

func (w *world) expectDump(what, want string) {
	w.t.Helper()
	if got := w.dump(); got != want {
		w.t.Errorf("%s:\n%s", what, diff.Diff("want", []byte(want), "got", []byte(got)))
	}
}

func TestTheResultDependsOnlyOnTheSources(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	eachSeed(t, func(t *testing.T, r *rand.Rand) {
		sources := randomSources(r)
		decisions := randomJournal(r, sources)
		w.start(t, decisions)
		w.add(sources...)
		w.master()
		want := w.dump()
		w.expectInvariants()

		w.start(t, decisions)
		w.add(sources...)
		w.planOnly(Options{BatchBytes: 3000 + r.Int64N(20_000), BatchRecords: 30 + r.Int64N(100)})
		w.applyOnly(r.IntN(6))
		w.master()
		w.expectDump("other bounds, killed and resumed", want)

		// Half come at once and the rest in ever smaller runs, among strays that are then deleted.
		w.start(t, decisions[:6])
		r.Shuffle(len(sources), func(i, j int) { sources[i], sources[j] = sources[j], sources[i] })
		for _, stray := range randomSources(r)[60:200] {
			if m, ok := stray.(mention); ok {
				m.Filing += 900_000
				stray = m
			}
			sources = slices.Insert(sources, 0, stray) // GLEIF's are replaced by the true ones later
		}
		for len(sources) > 0 {
			run := sources[:(2*len(sources)+2)/3]
			sources = sources[len(run):]
			w.add(run...)
			w.master()
		}
		w.forget(fmt.Sprintf("accession_number > '%s'", mdmtest.Accession(900_000)))
		w.master()
		w.must(decisions.write(w.Folder.Decisions()))
		w.master()
		w.expectDump("many small runs in another order", want)
	})
}

// filedAgain names the parties that have a CIK once more, now and then with something new.
func filedAgain(r *rand.Rand, sources []any) (again []any) {
	for _, source := range sources {
		if m, ok := source.(mention); ok && m.CIK != 0 {
			m.Filing, m.Date = 1000+r.Int64N(800_000), table.NewDate(2020, 1, r.IntN(12))
			m.Address, m.Subject = pick(r, m.Address, m.Address, street(r.IntN(12))), pick(r, m.Subject, m.Subject, m.Subject, m.CIK)
			m.Phone, m.Jurisdiction = pick(r, "", "", "", "303-555-0142"), pick(r, "", "", "", "NV")
			again = append(again, m)
		}
	}
	return again
}

// Each change is small, so that a key missing from the index cannot hide inside a large scope.
func TestAnIncrementLeavesNothingForAWholePass(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	eachSeed(t, func(t *testing.T, r *rand.Rand) {
		sources := randomSources(r)
		r.Shuffle(len(sources), func(i, j int) { sources[i], sources[j] = sources[j], sources[i] })
		w.start(t, nil)
		w.add(sources[:150]...)
		w.master()
		for step := range 6 {
			w.add(sources[150+4*step:][:4]...)
			w.add(filedAgain(r, sources[:150])...)
			gone := r.IntN(60)
			w.forget(fmt.Sprint("accession_number[-6:]::int % 60 = ", gone))
			w.forgetFilers(fmt.Sprint("cik = ", gone))
			w.master()
		}
		if whole := w.master(Options{Force: true, DryRun: true}); whole.Rows() > 0 {
			t.Errorf("a whole pass would still do %v", whole.Samples)
		}
	})
}

func (w *world) expectInvariants() {
	w.t.Helper()
	const masters = "(select master_id, cik from master_companies union all select master_id, cik from master_persons)"
	w.expect("select master_id from " + masters + " group by all having count(*) > 1")
	w.expect("select distinct master_id from bindings anti join " + masters + " using (master_id)")
	w.expect("select master_id from " + masters + " anti join bindings using (master_id)")
	w.expect("from review_queue anti join " + masters + " using (master_id)")
	w.expect("from roles anti join bindings on record_id = coalesce(person_id, company_id)")
	w.expect("select lei from master_companies where lei is not null group by lei having count(*) > 1")
	w.expect("from bindings where starts_with(own_id, 'cik:') and own_id <> master_id and rule <> 'steward'")
	w.expect("select count(distinct rule) >= 7 from bindings", "true")
}

func TestMergesAgreeWithUnionFind(t *testing.T) {
	t.Parallel()
	const filers = 60
	w := newWorld(t, someFilers(filers)...)
	eachSeed(t, func(t *testing.T, r *rand.Rand) {
		w.t = t
		leader := map[int]int{}
		find := func(n int) int {
			for leader[n] != 0 {
				n = leader[n]
			}
			return n
		}
		var merges journal
		for range 45 {
			a, b := 1+r.IntN(filers), 1+r.IntN(filers)
			parties := []Party{{Reference: Reference(fmt.Sprint("cik:", a))}, {Reference: Reference(fmt.Sprint("cik:", b))}}
			merges = append(merges, Decision{ID: merges.nextID(), Action: Merge, Parties: parties})
			if a, b := find(a), find(b); a != b {
				leader[max(a, b)] = min(a, b)
			}
		}
		w.must(os.WriteFile(w.Folder.Decisions(), merges.encode(), 0o644))
		w.master()
		var want []string
		for cik := 1; cik <= filers; cik++ {
			want = append(want, fmt.Sprint("cik:", find(cik)))
		}
		w.expect("select master_id from bindings order by record_id", want...)
	})
}
