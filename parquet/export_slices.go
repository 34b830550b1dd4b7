package parquet

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"edgaretl/etl/warehouse"
)

// sliceRows is how many lines of a large view fit in an export's memory.
const sliceRows = 1_500_000

// largeViews are computed for a range of CIKs at a time. Whole, they spill many times
// their size, and DuckDB keeps the text of max() outside its memory limit.
var largeViews = map[string]struct{ filings, lines, cik string }{
	"insider_trades":       {"ownership_filings", "ownership_transactions", "issuer_cik"},
	"positions_13f":        {"covers_13f", "holdings_13f", "manager_cik"},
	"position_changes_13f": {"covers_13f", "holdings_13f", "manager_cik"},
}

// slices returns clauses that together select each row of a relation once.
func (e *Export) slices(ctx context.Context, r Relation, date string) ([]string, error) {
	whole := []string{""}
	view, isLarge := largeViews[r.Name]
	if !isLarge || !r.IsView {
		return whole, nil
	}
	cuts, err := warehouse.Values[int64](ctx, e.Snapshot, "export/cuts.sql", warehouse.Args{
		"filings": view.filings, "lines": view.lines, "cik": view.cik, "rows": cmp.Or(e.sliceRows, sliceRows),
	})
	if len(cuts) == 0 {
		return whole, err
	}
	// Only plain comparisons reach a view's scans. The order lets a year's file skip the other years.
	clauses, first := []string{"where " + view.cik + " is null"}, int64(math.MinInt64)
	for _, last := range append(cuts, math.MaxInt64) {
		clauses = append(clauses, fmt.Sprintf("where %s between %d and %d order by %s", view.cik, first, last, cmp.Or(date, view.cik)))
		first = last + 1
	}
	return clauses, nil
}
