package main

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

func TestFolderOfEachFormatOpensWhole(t *testing.T) {
	t.Parallel()
	const columns = `select table_name, column_name, data_type from duckdb_columns() where database_name = 'edgar' order by table_name, column_index`
	fresh := newUser(t, demo)
	fresh.exits(0, "index", "--from", "2025-08-15")
	wantColumns := warehousetest.Rows(t, fresh.snapshot(), columns)

	for format := 1; format <= warehouse.Format(); format++ {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			frozen := filepath.Join("testdata", fmt.Sprintf("format-%d.zip", format))
			if _, err := os.Stat(frozen); errors.Is(err, fs.ErrNotExist) && format == warehouse.Format() && testkit.IsUpdating() {
				freeze(t, frozen)
			}
			u := thaw(t, frozen)
			before := u.rowCounts()

			u.exits(0, "master") // its source is empty, so whatever it lacks it cannot fetch
			u.exits(0, "verify")
			u.expect(columns, wantColumns...)
			if after := u.rowCounts(); !slices.Equal(after, before) {
				t.Errorf("table|rows were %v, and are %v", before, after)
			}
			u.expect("select status, count(*) from processed_filings where status <> 'unsupported' group by all", "parsed|13")
			u.expect("select sum(value_usd)::bigint from insider_trades", "1676700")
			u.expect("select name, name_source, lei from master_companies where cik = 9900001", "Larkspur|decision:1|9999FICTIONLARK00159")
		})
	}
}

func TestAPlanLeftHalfAppliedInFormat1IsMadeAnew(t *testing.T) {
	t.Parallel()
	u := thaw(t, filepath.Join("testdata", "format-1.zip"))
	const bindings = "from bindings order by all"
	want := warehousetest.Rows(t, u.snapshot(), bindings)

	folder := warehouse.Folder(u.data)
	db, err := sql.Open("duckdb", folder.Database())
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.ExecContext(t.Context(), "truncate bindings; insert into match_proposals values (99, 0, 1, 1, '', 'proposed')")
	if err := errors.Join(err, db.Close(), os.WriteFile(folder.State("plan.parquet"), nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	u.exits(0, "parse") // which publishes, but does not master
	u.expect(bindings, want...)
	u.expect("select status from match_proposals where batch_id = 99", "refused")
}

// rowCounts counts what no parser or rule can make again. None of these tables is empty.
func (u *user) rowCounts() (counts []string) {
	u.Helper()
	snapshot := u.snapshot()
	for _, name := range []string{
		"filings", "filing_parties", "documents", "index_files", "entities", "entity_tickers", "entity_former_names",
		"company_facts", "gleif_entities", "gleif_relationships", "steward_decisions",
	} {
		count := warehousetest.Rows(u, snapshot, "select ?, count(*) from query_table(?) having count(*) > 0", name, name)
		if len(count) == 0 {
			u.Errorf("%s is empty", name)
		}
		counts = append(counts, count...)
	}
	return counts
}

// freeze loads the demo with every kind of data, and zips the folder.
func freeze(t *testing.T, path string) {
	t.Helper()
	u, _ := serve(t, demo) // over HTTP, so that no URL names this machine's folders
	u.exits(0, "run", "--from", "2024-01-01")
	u.exits(0, "run")
	u.exits(0, "facts", "--ticker", "LRKS")
	u.exits(0, append([]string{"gleif"}, demoGLEIF...)...)
	u.exits(0, "master", "set", "9900001", "name", "Larkspur", "--reason", "as it trades")

	// A snapshot is a copy of the database, which thaw makes again.
	folder := warehouse.Folder(u.data)
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	if err := errors.Join(
		os.Remove(folder.Link()), os.RemoveAll(filepath.Join(u.data, "snapshots")),
		archive.AddFS(os.DirFS(u.data)), archive.Close(), os.WriteFile(path, zipped.Bytes(), 0o644),
	); err != nil {
		t.Fatal(err)
	}
}

func thaw(t *testing.T, path string) *user {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatalf("%v: -update freezes the newest format", err)
	}
	defer archive.Close()
	u := newUser(t, t.TempDir())
	folder, snapshot := warehouse.Folder(u.data), filepath.Join("snapshots", "20250101T000000.000Z-frozen.duckdb")
	if err := os.CopyFS(u.data, archive); err != nil {
		t.Fatal(err)
	}
	database, err := os.ReadFile(folder.Database())
	if err := errors.Join(
		err, os.Mkdir(filepath.Join(u.data, "snapshots"), 0o755),
		os.WriteFile(filepath.Join(u.data, snapshot), database, 0o444), os.Symlink(snapshot, folder.Link()),
	); err != nil {
		t.Fatal(err)
	}
	return u
}
