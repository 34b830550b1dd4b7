package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/warehouse/warehousetest"
)

func (u *user) rawFiles() []string {
	u.Helper()
	files, err := filepath.Glob(filepath.Join(u.data, "raw", "*", "*", "*.parquet"))
	if err != nil {
		u.Fatal(err)
	}
	return files
}

// scramble changes a byte in every so many of a file.
func scramble(path string, from, every int) error {
	body, err := os.ReadFile(path)
	for at := from; at < len(body); at += every {
		body[at] ^= 0x55
	}
	return errors.Join(err, os.Chmod(path, 0o644), os.WriteFile(path, body, 0o644))
}

func TestVerifyFindsDamageAndRepairUndoesIt(t *testing.T) {
	t.Parallel()
	load := []string{"run", "--from", "2024-01-01"}
	whole := newUser(t, writeMirror(t, form4s(12, 1)))
	whole.exits(exitDone, append(load, "--limit", "5")...)
	whole.exits(exitDone, load...)
	whole.exits(exitDone, "verify")
	want := whole.contents()

	inTables := func(statements string) func(*user) error {
		return func(u *user) error {
			u.tamper(statements)
			return nil
		}
	}
	for name, c := range map[string]struct {
		damage   func(*user) error
		found    string
		requeued int
	}{
		"raw file deleted":   {func(u *user) error { return os.Remove(u.largestRawFile()) }, "missing or damaged in the raw store (7)", 7},
		"raw file scrambled": {func(u *user) error { return scramble(u.largestRawFile(), 4, 200) }, "raw files that are missing or damaged", 7},
		"database deleted":   {func(u *user) error { return os.RemoveAll(filepath.Join(u.data, "state")) }, "databases that are missing", 0},
		"database scrambled": {func(u *user) error {
			return scramble(filepath.Join(u.data, "state", "warehouse.duckdb"), 20_000, 50_000)
		}, "databases that are damaged", 0},
		"snapshot scrambled": {func(u *user) error { return scramble(filepath.Join(u.data, "edgar.duckdb"), 20_000, 50_000) }, "snapshots that are", 0},
		"all but raw deleted": {func(u *user) error {
			return errors.Join(os.RemoveAll(filepath.Join(u.data, "state")), os.RemoveAll(filepath.Join(u.data, "snapshots")))
		}, "databases that are missing", 0},
		"rows doubled":   {inTables("insert into ownership_transactions from ownership_transactions limit 2"), "in ownership_transactions (2)", 0},
		"key doubled":    {inTables("insert into filings from filings limit 1"), "more than one row in filings (1)", 0},
		"person lost":    {inTables("delete from persons"), "missing person", 0},
		"ledger lost":    {inTables("delete from filings"), "the ledger does not list (12)", 0},
		"hash differs":   {inTables("update documents set sha256 = 'other' where raw_row = 0"), "in the raw store (2)", 2},
		"document unset": {inTables("delete from documents where raw_row = 0"), "parsed filings that are not stored (2)", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := whole.copy(t)
			if err := c.damage(u); err != nil {
				t.Fatal(err)
			}
			if r := u.exits(exitFailed, "verify"); !strings.Contains(r.stdout, c.found) {
				t.Errorf("verify says:\n%s", r.stdout)
			}
			u.exits(exitDone, "verify", "--repair")
			u.exits(exitDone, "verify")
			if files := u.rawFiles(); len(files) != 1 {
				t.Errorf("raw files: %v", files)
			}
			u.counts(exitDone, counters{"downloaded": c.requeued}, load...)
			expectSame(t, u.contents(), want)
		})
	}
}

func (u *user) largestRawFile() string {
	u.Helper()
	return filepath.Join(u.data, "raw", warehousetest.Rows(u, u.snapshot(), "select arg_max(raw_file, documents) from raw_files")[0])
}

// copy returns a user with a copy of the data folder, in another place.
func (u *user) copy(t *testing.T) *user {
	t.Helper()
	other := newUser(t, u.source)
	if err := os.CopyFS(other.data, os.DirFS(u.data)); err != nil {
		t.Fatal(err)
	}
	return other
}
