package etl

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

func TestEveryFieldOfAListingSurvivesTheSpool(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		rows := rapid.SliceOf(rapid.Make[listing]()).Draw(t, "rows")
		var encoded []byte
		for _, row := range rows {
			encoded = row.appendTo(encoded)
		}
		if got := appendListings(nil, encoded); !slices.Equal(got, rows) {
			t.Fatalf("got %v", got)
		}
	})
}

// quarrelsomeListings are in no order. Some repeat a party, and some disagree on the form, the size or the date.
func quarrelsomeListings(from, to int, datesDiffer bool) (rows []listing) {
	for party := range 3 {
		for n := from; n < to; n++ {
			row := listing{
				FileNumber: fmt.Sprint("001-", party), SubmissionsChecked: true,
				AccessionNumber: fmt.Sprintf("0009900001-24-%06d", n), FilingDate: table.NewDate(2024, time.January, 1+n*7919%200),
				CIK: table.ID(1 + n%50 + party%(2+n%2)), Form: "4",
			}
			row.Description, row.Bytes = strings.Repeat("x", to%100), table.IntOf(int64(n+party*(n%7/6)))
			if party == 1 && n%11 == 0 {
				row.Form = "3"
			}
			if party == 1 && n%13 == 0 && datesDiffer {
				row.FilingDate += 100
			}
			rows = append(rows, row)
		}
	}
	return rows
}

func TestTheSpoolGivesTheLedgerThatMergingDoesInDateOrder(t *testing.T) {
	spooled, merged := warehousetest.Open(t), warehousetest.Open(t)
	p := &Pipeline{Progress: &Progress{}, warehouse: spooled}
	for round, rows := range [][]listing{quarrelsomeListings(0, 3080, false), quarrelsomeListings(2000, 4090, true)} {
		spool := newListingSpool(t.TempDir())
		defer spool.close()
		for _, row := range rows {
			spool.add(row)
		}
		if err := p.enterListings(t.Context(), spool); err != nil || spool.size == 0 {
			t.Fatalf("%v; %d bytes went to disk", err, spool.size)
		}
		if err := merged.Write(t.Context(), func(tx *warehouse.Tx) error { return addListings(t.Context(), tx, table.RecordOf(rows...)) }); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"filings", "filing_parties"} {
			summary := "select count(*), sum(hash(t)) from " + name + " as t"
			warehousetest.Expect(t, spooled, summary, warehousetest.Rows(t, merged, summary)...)
			if round == 0 {
				warehousetest.Expect(t, spooled, "select count(*) from (select filing_date < lag(filing_date) over (order by rowid) as is_late from "+name+") where is_late", "0")
			}
		}
	}
}
