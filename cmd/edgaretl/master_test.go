package main

import (
	"bytes"
	"os"
	"testing"
	"time"

	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

func TestAMasterKilledBetweenBatchesResumesToTheSameMasters(t *testing.T) {
	t.Parallel()
	calm := newUser(t, demo)
	for _, stage := range []string{"index", "submissions", "fetch", "parse"} {
		calm.exits(exitDone, stage, "--from", "2024-01-01")
	}
	u := calm.copy(t)
	calm.exits(exitDone, "master")

	folder, command := warehouse.Folder(u.data), u.command("master", "--batch-records", "1")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	// Only DuckDB's log shows from outside that batches have been committed.
	for log, start := []byte{}, time.Now(); bytes.Count(log, []byte("applied")) < 2 && time.Since(start) < time.Minute; {
		time.Sleep(time.Millisecond)
		log, _ = os.ReadFile(folder.Database() + ".wal") // it is not there at first
	}
	if err := command.Process.Kill(); err != nil || command.Wait() == nil {
		t.Fatalf("the pass outlived its kill: %v", err)
	}
	w, err := warehouse.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	warehousetest.Expect(t, w, "select distinct status from match_proposals order by all", "applied", "proposed")
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	u.expect("from bindings") // analysts never see half a plan

	u.exits(exitDone, "master")
	expectSame(t, u.contents(), calm.contents())
}

func TestADaysFilingsPlanOnlyTheirOwnRecords(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	u.exits(exitDone, "run", "--from", "2024-01-01", "--to", "2025-08-17")
	// A plan that covered every record would bring this master back.
	u.tamper("delete from master_companies where cik = 9900007")
	u.counts(exitDone, counters{"parsed": 1}, "run", "--from", "2024-01-01")
	u.expect("select count(*) from master_companies where cik = 9900007", "0")
	u.counts(exitDone, counters{"master_effects": 1}, "master", "--force")
	u.counts(exitDone, counters{"master_effects": 0, "snapshots": 0}, "run", "--from", "2024-01-01")
}
