package table_test

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"edgaretl/etl/table"
	"edgaretl/internal/testkit"
)

type place struct {
	City string `doc:"City."`
}

type sample struct {
	_         struct{} `table:"samples" doc:"One row per sample."`
	IssuerCIK table.ID `doc:"Issuer."`
	CRDNumber table.Int
	Mail      place `col:"mail_" doc:"Mailing address."`
	Titles    []string
	Filed     table.Date `col:"filing_date"`
	Accepted  time.Time
	Price     table.Decimal6
	IsOfficer table.Bool
	Scratch   chan int `col:"-"`
}

func TestSchemaNamesAndFlattensFields(t *testing.T) {
	var got []string
	for _, c := range table.Of[sample]().Columns {
		got = append(got, c.Name+" "+c.SQLType)
	}
	want := []string{
		"issuer_cik BIGINT", "crd_number BIGINT", "mail_city VARCHAR", "titles VARCHAR[]", "filing_date DATE",
		"accepted TIMESTAMP WITH TIME ZONE", "price DECIMAL(38,6)", "is_officer BOOLEAN",
	}
	if !slices.Equal(got, want) {
		t.Errorf("columns = %q, want %q", got, want)
	}
	if doc := table.Of[sample]().Column("mail_city").Doc; doc != "Mailing address. City." {
		t.Errorf("doc = %q", doc)
	}
}

func TestSchemaRefusesAFieldItCannotMap(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "Ratio: no column holds a float64") {
			t.Errorf("panic = %s", message)
		}
	}()
	table.Of[struct{ Ratio float64 }]()
}

func TestRowsSurviveArrowAndRestore(t *testing.T) {
	full := sample{
		IssuerCIK: 7, CRDNumber: table.IntOf(0), Mail: place{"Zürich"}, Titles: []string{"CEO", "Director"},
		Filed: table.NewDate(1969, 12, 31), Accepted: time.Date(2024, 1, 2, 3, 4, 5, 0, time.UTC), IsOfficer: table.BoolOf(false),
	}
	if err := full.Price.Parse("-146.56"); err != nil {
		t.Fatal(err)
	}
	var batch table.Batch
	var savepoint table.Savepoint
	table.Append(&batch, full)
	table.Append(&batch, sample{})
	batch.Save(&savepoint)
	table.Append(&batch, sample{Titles: []string{"taken back"}, Mail: place{"taken back"}})
	table.Append(&batch, place{"taken back"})
	batch.Restore(&savepoint)
	table.Append(&batch, full)

	records := batch.Records()
	if len(records) != 1 {
		t.Fatalf("%d tables have rows, want 1", len(records))
	}
	if got, want := slices.Collect(table.Rows[sample](records[0])), []sample{full, {}, full}; !reflect.DeepEqual(got, want) {
		t.Errorf("rows = %+v, want %+v", got, want)
	}
	for i, column := range records[0].Columns() {
		if !column.IsNull(1) {
			t.Errorf("zero %s is not NULL", records[0].ColumnName(i))
		}
	}
}

func TestDateSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"2024-01-31": "2024-01-31", "2024-01-31-05:00": "2024-01-31", "2024-01-31Z": "2024-01-31", "20240131": "2024-01-31",
		"01/31/2024": "2024-01-31", "1-31-2024": "2024-01-31", "0024-01-31": "0024-01-31",
		"2023-02-29": "", "31/01/2024": "", "01/2024": "", "1/31/24": "", "2024-01-31 or so": "", "0000-01-01": "", "": "",
	} {
		var d table.Date
		if err := d.Parse(text); d.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q read as %q, %v; want %q", text, d, err, want)
		}
	}
}

func TestBoolSpellings(t *testing.T) {
	for text, want := range map[string]table.Bool{
		"1": table.BoolOf(true), "TRUE": table.BoolOf(true), "Y": table.BoolOf(true),
		"0": table.BoolOf(false), "false": table.BoolOf(false), "No": table.BoolOf(false), "2": {}, "N/A": {},
	} {
		var b table.Bool
		if err := b.Parse(text); b != want || (err == nil) != want.Valid {
			t.Errorf("%q read as %v, %v", text, b, err)
		}
	}
}

func TestDecimalRefusesWhatIsNoNumber(t *testing.T) {
	for _, text := range []string{"", ".", "-", "1,5", "1.2.3", "$5", "1e", "1e99999", "0x10", "--1", "NaN", "1 000"} {
		var d table.Decimal6
		if err := d.Parse(text); err == nil || d.Valid {
			t.Errorf("%q read as %s", text, d)
		}
	}
}

func TestDecimalIsExactOrRefused(t *testing.T) {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(38), nil)
	testkit.Property(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[+-]?[0-9]{1,34}(\.[0-9]{0,7}0{0,9})?([eE][+-]?[0-9])?`).Draw(t, "text")
		want, _ := new(big.Rat).SetString(text)
		want.Mul(want, big.NewRat(1e6, 1))
		fits := want.IsInt() && want.Num().CmpAbs(limit) < 0

		var got table.Decimal6
		if err := got.Parse(text); (err == nil) != fits || fits && got.Units.BigInt().Cmp(want.Num()) != 0 {
			t.Fatalf("%q read as %s, %v", text, got, err)
		}
	})
}
