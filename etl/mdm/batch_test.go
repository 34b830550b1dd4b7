package mdm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

func someFilers(n int) (filers []any) {
	for i := range n {
		filers = append(filers, filer{CIK: table.ID(1 + i), Name: "Vale " + strings.Repeat("x", i%7*40) + " Inc"})
	}
	return filers
}

// planOnly stores a plan and applies none of it, as a run that was killed then would.
func (w *world) planOnly(options Options) {
	w.t.Helper()
	p, err := newPass(w.Folder, options)
	w.must(err)
	_, whole, err := p.survey(w.t.Context(), w.Warehouse)
	w.must(err)
	w.must(p.plan(w.t.Context(), w.Stepwise, w.Write, whole))
}

var errKilled = errors.New("killed")

// applyOnly applies some batches, and is killed inside the next one's transaction.
func (w *world) applyOnly(batches int) {
	w.t.Helper()
	err := storedPlan(w.Folder).applyRest(w.t.Context(), w.Warehouse, func(ctx context.Context, work func(*warehouse.Tx) error) error {
		return w.Write(ctx, func(tx *warehouse.Tx) error {
			if batches--; batches < 0 {
				return errors.Join(work(tx), errKilled)
			}
			return work(tx)
		})
	})
	if !errors.Is(err, errKilled) {
		w.must(err)
	}
}

func TestBatchesAreCutByBytesAndByCountAndHoldTheirHash(t *testing.T) {
	t.Parallel()
	w := newWorld(t, someFilers(20)...)
	w.planOnly(Options{BatchBytes: 400, BatchRecords: 6})
	w.expect("select max(bytes) <= 400, max(records), sum(records) from match_proposals", "true|6|40")
	w.expect("select count(*) > 4 from match_proposals where records < 6", "true")
	// Each file has the records, the bytes and the hash of its proposal, as docs/mastering.md defines them.
	w.expect(fmt.Sprintf(`with sizes as (
			select filename, count(*) as records, sum(strlen(concat(*columns(* exclude (action, filename))))) as bytes
			from read_parquet('%s/*', union_by_name = true, filename = true) group by filename
		)
		select parse_filename(filename, true)::bigint, records, bytes::bigint, sha256(content)
		from sizes inner join read_blob('%[1]s/*') using (filename) order by all`, storedPlan(w.Folder)),
		w.rows("select first_position, records, bytes, effects_sha256 from match_proposals order by all")...)
	w.expect("select count(*) from match_proposals where contains(match_proposals::varchar, 'Vale')", "0")
	w.expect("from master_companies")

	w.must(Finish(t.Context(), w.Warehouse))
	w.expect("select distinct status from match_proposals", "applied")
	w.expect("select count(*) from master_companies", "20")
	if _, err := os.Stat(string(storedPlan(w.Folder))); err == nil {
		t.Error("the plan's files are left")
	}
}

func TestChangedEffectsAreRefusedAndPlannedAnew(t *testing.T) {
	t.Parallel()
	w := newWorld(t, someFilers(4)...)
	w.master()
	want := w.dump()
	for _, tampering := range []string{
		"select * replace (if(rowid = 1, 'Forged', master_id) as master_id) from batch",
		"from batch limit 1",
		"from batch union all (from batch limit 1)",
	} {
		w.empty(t)
		w.master()
		w.add(someFilers(4)...)
		w.planOnly(Options{BatchRecords: 2})
		second := storedPlan(w.Folder).file(schema.Proposal{FirstPosition: 2})
		w.change(fmt.Sprintf("create or replace temp table batch as from '%s'; copy (%s) to '%[1]s'", second, tampering))
		if err := Finish(t.Context(), w.Warehouse); !errors.Is(err, ErrEffectsChanged) {
			t.Fatalf("after %s: %v", tampering, err)
		}
		w.expect("select count(*), count(*) filter (master_id = 'Forged') from (from master_companies union all by name from bindings)", "2|0")
		if w.must(Finish(t.Context(), w.Warehouse)); w.dump() != want {
			t.Errorf("after %s the next snapshot would show\n%s", tampering, w.dump())
		}
	}
}

func TestADryRunKeepsAPendingPlanAndALostOneIsMadeAnew(t *testing.T) {
	t.Parallel()
	// DuckDB would read this name as a pattern, and as the value of a column.
	folder := filepath.Join(t.TempDir(), "name=it's [a] *")
	opened, err := warehouse.Open(t.Context(), warehouse.Folder(folder))
	w := &world{t: t, Warehouse: opened}
	w.must(err)
	defer w.Close()
	w.add(someFilers(2)...)
	w.planOnly(Options{BatchRecords: 1})
	w.master(Options{DryRun: true, Force: true})
	w.applyOnly(1)
	w.expect("select count(*) from match_proposals where status = 'applied'", "1")

	storedPlan(w.Folder).remove()
	if err := Finish(t.Context(), w.Warehouse); !errors.Is(err, ErrEffectsChanged) {
		t.Fatal(err)
	}
	w.master()
	w.expect("select count(*) from master_companies inner join bindings using (master_id) where name like 'Vale %'", "2")
}

func TestAPlanKilledBeforeItIsStoredLosesNoChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t, filer{CIK: 7, Name: "A Inc"})
	w.master()
	w.add(registered{LEI: lei(1), Name: "A Inc"})
	p, err := newPass(w.Folder, Options{})
	w.must(err)
	killed := func(context.Context, func(*warehouse.Tx) error) error { return errKilled }
	if err := p.plan(t.Context(), w.Stepwise, killed, false); !errors.Is(err, errKilled) {
		t.Fatal(err)
	}
	w.master()
	w.expectGroups("c7 l1")
}

func TestTheSameBatchAgainDoesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, someFilers(4)...)
	w.planOnly(Options{BatchRecords: 2})
	first, err := warehouse.First[schema.Proposal](t.Context(), w.Warehouse, "mdm/proposed.sql", nil)
	w.must(err)
	for range 2 {
		w.must(w.Write(t.Context(), func(tx *warehouse.Tx) error { return storedPlan(w.Folder).apply(t.Context(), tx, first) }))
	}
	w.expect("select count(*) from (from master_companies union all by name from bindings)", "2")
}

func TestAnOversizedRecordIsRefusedAndTheOthersGoOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, append(someFilers(3), filer{CIK: 9, Name: strings.Repeat("Vale ", 1000)})...)
	small := Options{BatchBytes: 1000}
	refused := w.master(small).Refused
	if len(refused) != 1 || refused[0].MasterID != "cik:9" || refused[0].Bytes < 5000 {
		t.Fatalf("refused %+v", refused)
	}
	if want := fmt.Sprint("--batch-bytes ", refused[0].Bytes); !strings.Contains(refused[0].Error(), want) {
		t.Errorf("%q lacks the remedy", refused[0].Error())
	}
	const present = "select string_agg(master_id, ' ' order by master_id) from master_companies union all " +
		"select string_agg(master_id, ' ' order by master_id) from bindings"
	w.expect(present, "cik:1 cik:2 cik:3", "cik:1 cik:2 cik:3")

	if again := w.master(small); len(again.Refused) != 1 || again.Rows() > 0 {
		t.Errorf("the same bound again gives %+v", again)
	}
	if remedied := w.master(Options{BatchBytes: refused[0].Bytes}); len(remedied.Refused) > 0 {
		t.Errorf("the remedy gives %+v", remedied)
	}
	w.expect(present, "cik:1 cik:2 cik:3 cik:9", "cik:1 cik:2 cik:3 cik:9")
}

func TestABoundThatHoldsNothingRefusesEverything(t *testing.T) {
	t.Parallel()
	w := newWorld(t, mention{Subject: 7, Person: "Ada Marsh"})
	w.master()
	before := w.dump()
	w.add(mention{Subject: 7, CIK: 1, Person: "MARSH ADA"})
	if summary := w.master(Options{BatchBytes: 1}); summary.Rows() > 0 || len(summary.Refused) == 0 || w.dump() != before {
		t.Errorf("%+v", summary)
	}
	w.master()
	w.expectGroups("1 2")
}

func TestOneGroupOf100000Records(t *testing.T) {
	t.Parallel()
	const size = 100_000
	w := newWorld(t, mention{Subject: 7, CIK: 1, Person: "MARSH ADA Q"})
	w.master()
	var sources []any
	for i := range size - 1 {
		sources = append(sources, mention{Subject: 7, Filer: table.ID(10 + i), Person: []string{"Ada Marsh", "Ada Q. Marsh"}[i%2]})
	}
	w.add(sources...)
	w.master(Options{BatchBytes: 4 << 20})
	w.expect("select master_id, count(*) from bindings group by all", fmt.Sprint("cik:1|", size))
	w.expect("select count(*) > 1, max(bytes) <= 4 << 20 from match_proposals", "true|true")
}

func TestAPathTooLongToWidenIsPlannedWhole(t *testing.T) {
	t.Parallel()
	var sources []any
	for i := range 2 * maxRounds {
		sources = append(sources, filer{CIK: table.ID(1 + i), Name: fmt.Sprint("Vale ", i), FormerNames: []string{fmt.Sprint("Vale ", i+1)}})
	}
	w := newWorld(t, sources...)
	w.master()
	w.add(registered{LEI: lei(1), Name: "Vale 0"})
	w.master()
	w.expectGroups("c1 l1")
	w.expect("select count(*) from master_companies", fmt.Sprint(2*maxRounds))
}

func TestASecondPassAndADryRunChangeNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t, someFilers(3)...)
	isPublished := func() bool {
		published, err := w.Publish(t.Context())
		w.must(err)
		return published
	}
	isPublished()
	if dry := w.master(Options{DryRun: true}); dry.Rows() != 6 || len(dry.Samples) != 6 || isPublished() {
		t.Errorf("a dry run gives %+v, or writes", dry)
	}
	w.expect("from bindings")
	w.master()
	isPublished()
	if second := w.master(); second.Rows() > 0 || isPublished() {
		t.Errorf("a second pass gives %+v, or writes", second)
	}
	w.change("select 'a write that is nothing to mastering'")
	isPublished()
	if third := w.master(); third.Changed > 0 || isPublished() {
		t.Errorf("a pass after another table changed gives %+v, or writes", third)
	}
}
