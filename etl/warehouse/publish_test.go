package warehouse_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

func open(t *testing.T, folder warehouse.Folder) *warehouse.Warehouse {
	t.Helper()
	w, err := warehouse.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func publish(t *testing.T, w *warehouse.Warehouse, want bool) {
	t.Helper()
	if published, err := w.Publish(t.Context()); err != nil || published != want {
		t.Fatalf("Publish = %v, %v", published, err)
	}
}

func TestAReaderKeepsItsSnapshotWhileNewOnesArePublished(t *testing.T) {
	folder := warehouse.Folder(filepath.Join(t.TempDir(), "it's 100% [odd]#\n$path"))
	w := open(t, folder)
	defer w.Close()
	publish(t, w, true)
	early, err := warehouse.OpenSnapshot(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer early.Close()

	for _, code := range []string{"1", "2", "3"} {
		warehousetest.Append(t, w, table.RecordOf(schema.SICCode{SIC: code}))
		publish(t, w, true)
	}
	warehousetest.Append(t, w, table.RecordOf(schema.SICCode{SIC: "3"}))
	publish(t, w, false)

	late, err := warehouse.OpenSnapshot(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	defer late.Close()
	warehousetest.Expect(t, early, "select count(*) from sic_codes", "0")
	warehousetest.Expect(t, late, "select count(*) from sic_codes", "3")
	if kept, _ := os.ReadDir(filepath.Join(string(folder), "snapshots")); len(kept) != 2 {
		t.Errorf("snapshots: %v", kept)
	}
}

func TestASecondWriterIsRefused(t *testing.T) {
	w := warehousetest.Open(t)
	if _, err := warehouse.Open(t.Context(), w.Folder); !errors.Is(err, warehouse.ErrLocked) || !w.Folder.IsLocked() {
		t.Errorf("error = %v, locked = %v", err, w.Folder.IsLocked())
	}
}

func TestANewerFolderIsRefusedUntouched(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "FORMAT"), []byte("999\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := warehouse.Open(t.Context(), warehouse.Folder(folder))
	if files, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), "format 999") || len(files) != 1 {
		t.Errorf("error = %v, files = %v", err, files)
	}
}

func TestEveryTableViewAndColumnHasAComment(t *testing.T) {
	warehousetest.Expect(t, warehousetest.Open(t), `
		select name from (
			select database_name, table_name as name, comment from duckdb_tables()
			union all select database_name, view_name, comment from duckdb_views()
			union all select database_name, function_name, comment from duckdb_functions()
			union all select database_name, table_name || '.' || column_name, comment from duckdb_columns()
		) where database_name = 'edgar' and coalesce(comment, '') = ''`)
}
