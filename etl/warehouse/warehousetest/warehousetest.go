// Package warehousetest gives tests a real warehouse with every table and view.
package warehousetest

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
	"time"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Open returns an empty warehouse that lasts as long as the test.
func Open(t testing.TB) *warehouse.Warehouse {
	t.Helper()
	w, err := warehouse.Open(t.Context(), warehouse.Folder(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := w.Close(); err != nil {
			t.Error(err)
		}
	})
	return w
}

// Append adds records to their tables.
func Append(t testing.TB, w *warehouse.Warehouse, records ...table.Record) {
	t.Helper()
	if err := w.Write(t.Context(), func(tx *warehouse.Tx) error { return tx.Append(t.Context(), records...) }); err != nil {
		t.Fatal(err)
	}
}

// Parse loads the rows of filings, and returns how each went. It leaves the ledger alone.
func Parse(t testing.TB, w *warehouse.Warehouse, documents ...forms.Document) (outcomes []forms.Outcome) {
	t.Helper()
	var batch table.Batch
	parser := forms.NewParser(&batch)
	for _, d := range documents {
		outcomes = append(outcomes, parser.Parse(d))
	}
	Append(t, w, batch.Records()...)
	return outcomes
}

// Rows runs any statement and returns a line for each row, with "|" between values and NULL for none.
func Rows(t testing.TB, from warehouse.Reader, query string, parameters ...any) (lines []string) {
	t.Helper()
	err := warehouse.Query(t.Context(), from, query, func(rows *sql.Rows) error {
		columns, err := rows.Columns()
		values, pointers := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			pointers[i] = &values[i]
		}
		for err == nil && rows.Next() {
			err = rows.Scan(pointers...)
			texts := make([]string, len(values))
			for i, value := range values {
				texts[i] = text(value)
			}
			lines = append(lines, strings.Join(texts, "|"))
		}
		return err
	}, parameters...)
	if err != nil {
		t.Fatalf("%v\n%s", err, query)
	}
	return lines
}

// Expect fails the test unless a query's Rows are those wanted, in that order.
func Expect(t testing.TB, from warehouse.Reader, query string, want ...string) {
	t.Helper()
	if got, want := strings.Join(Rows(t, from, query), "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("%s\ngot:\n%s\nwant:\n%s", query, got, want)
	}
}

func text(value any) string {
	switch v := value.(type) {
	case nil:
		return "NULL"
	case time.Time:
		return strings.TrimSuffix(v.UTC().Format(time.DateTime), " 00:00:00")
	}
	return fmt.Sprint(value)
}
