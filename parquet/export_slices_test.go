package parquet

import (
	"os"
	"path/filepath"
	"testing"

	"edgaretl/etl/query"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

func TestSlicesGiveTheSameFilesAsTheWholeView(t *testing.T) {
	w := warehousetest.Open(t)
	// Six CIKs and an unreadable one, each with five quarters.
	warehousetest.Rows(t, w, `
		create temp table filed as
		select n, 'a' || n as accession_number, nullif(n % 7, 0) as cik, last_day(date '2023-09-01' + to_months(3 * (n // 7)::int)) as filing_date
		from range(35) as numbers (n);
		insert into ownership_filings by name select accession_number, filing_date, cik as issuer_cik, '4' as form from filed;
		insert into ownership_transactions by name
		select accession_number, filing_date, cik as issuer_cik, 1 as position, n as shares, false as is_derivative from filed;
		insert into covers_13f by name
		select accession_number, filing_date, cik as manager_cik, filing_date as period_of_report, '13F-HR' as form, false as is_table_missing from filed;
		insert into holdings_13f by name
		select accession_number, filing_date, '99001L104' as cusip, n + 1 as shares, n as value_as_filed, 'SH' as amount_type from filed`)
	_, err := w.Publish(t.Context())
	must(t, err)
	snapshot, err := warehouse.OpenSnapshot(t.Context(), w.Folder)
	must(t, err)
	defer snapshot.Close()

	for name := range largeViews {
		view, root := Relation{Name: name, IsView: true}, t.TempDir()
		var manifests []string
		for rows, want := range map[int64]int{0: 1, 10: 5} {
			e := Export{Snapshot: snapshot, Format: query.Parquet, Starting: func(string) {}, sliceRows: rows}
			if clauses, err := e.slices(t.Context(), view, ""); err != nil || len(clauses) != want {
				t.Fatalf("%s is cut into %q: %v", name, clauses, err)
			}
			must(t, os.RemoveAll(root))
			if summary, err := e.To(t.Context(), root, []Relation{view}); err != nil || summary.Rows < 20 {
				t.Fatalf("%s gives %d rows: %v", name, summary.Rows, err)
			}
			manifest, err := os.ReadFile(filepath.Join(root, manifestName))
			must(t, err)
			manifests = append(manifests, string(manifest))
		}
		if manifests[0] != manifests[1] {
			t.Errorf("%s differs in slices:\n%s\n%s", name, manifests[0], manifests[1])
		}
	}
}
