package warehouse_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

type everyType struct {
	N      int64
	Text   string
	List   []string
	Flag   table.Bool
	Day    table.Date
	At     time.Time
	Narrow table.Decimal0
	Wide   table.Decimal12
	Object table.JSON
}

func TestEveryTypeSurvivesAcrossChunks(t *testing.T) {
	const rows = 5000
	var batch table.Batch
	var want []string
	for n := range rows {
		row, line := everyType{N: int64(n)}, fmt.Sprint(n, strings.Repeat("|NULL", 8))
		if n%3 > 0 {
			text := strings.Repeat("é", n%11) + "x"
			row.Text, row.List, row.Flag = text, []string{text, "b", text + text}, table.BoolOf(n%2 == 0)
			row.Day, row.At, row.Object = table.NewDate(2024, 1, 31), time.Date(2024, 1, 31, 23, 0, 1, 0, time.UTC), `{"a":"b"}`
			if row.Narrow.Parse("-3000000000") != nil || row.Wide.Parse("-12345678901234567.000000000001") != nil {
				t.Fatal("the decimals do not parse")
			}
			line = fmt.Sprintf("%d|%s|%v|%v|2024-01-31|2024-01-31 23:00:01|-3000000000|-12345678901234567.000000000001|b", n, text, row.List, n%2 == 0)
		}
		table.Append(&batch, row)
		want = append(want, line)
	}

	err := warehousetest.Open(t).Write(t.Context(), func(tx *warehouse.Tx) error {
		err := tx.Stage(t.Context(), "every_type", batch.Record(table.Of[everyType]()))
		warehousetest.Expect(t, tx, "select * replace (object ->> 'a' as object) from temp.every_type order by n", want...)
		warehousetest.Expect(t, tx, "select count(*) from temp.every_type where text in ('x', 'ééééééééééx')", "606")
		return errors.Join(err, tx.StageMore("every_type", table.RecordOf(everyType{})))
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestRowsThatDifferFromTheirTableAreRefused(t *testing.T) {
	type otherScale struct{ Amount table.Decimal2 }
	err := warehousetest.Open(t).Write(t.Context(), func(tx *warehouse.Tx) error {
		if err := tx.Stage(t.Context(), "amounts", table.RecordOf[struct{ Amount table.Decimal6 }]()); err != nil {
			t.Fatal(err)
		}
		return tx.StageMore("amounts", table.RecordOf(otherScale{}))
	})
	if err == nil || !strings.Contains(err.Error(), "amount is not a DECIMAL(38,2)") {
		t.Errorf("error = %v", err)
	}
}

func TestAFailedTransactionStoresNothing(t *testing.T) {
	w := warehousetest.Open(t)
	err := w.Write(t.Context(), func(tx *warehouse.Tx) error {
		if err := tx.Append(t.Context(), table.RecordOf(schema.RawFile{RawFile: "a"})); err != nil {
			t.Fatal(err)
		}
		return tx.Exec(t.Context(), "warehouse/columns.sql", warehouse.Args{"table": "missing"})
	})
	if err == nil || !strings.Contains(err.Error(), "sql/warehouse/columns.sql") {
		t.Errorf("error = %v", err)
	}
	warehousetest.Expect(t, w, "select count(*) from raw_files", "0")
}

func TestAUniqueTableSkipsKnownKeys(t *testing.T) {
	w := warehousetest.Open(t)
	warehousetest.Append(t, w, table.RecordOf(schema.SICCode{SIC: "1", Description: "first"}))
	warehousetest.Append(t, w, table.RecordOf(schema.SICCode{SIC: "1", Description: "second"}, schema.SICCode{SIC: "2"}))
	warehousetest.Expect(t, w, "from sic_codes order by sic", "1|first", "2|NULL")
}
