package mdm

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/gleif"
	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

type (
	mention    = mdmtest.Mention
	filer      = mdmtest.Filer
	registered = mdmtest.Registered
)

var lei = mdmtest.LEI

func street(number int) normalize.Address {
	return normalize.Address{Street1: fmt.Sprint(number, " Quillon Way"), City: "Boulder", Place: "US-CO", PostalCode: "80301"}
}

// world is a warehouse that a test fills with mentions, filers and GLEIF records.
type world struct {
	t *testing.T
	*warehouse.Warehouse
	filings int64
}

func newWorld(t *testing.T, sources ...any) *world {
	w := &world{t: t, Warehouse: warehousetest.Open(t)}
	w.add(sources...)
	return w
}

// add gives each mention that has no filing the next one, a day after the last.
func (w *world) add(sources ...any) {
	w.t.Helper()
	rows, records := mdmtest.NewRows(), []registered{}
	for _, source := range sources {
		switch s := source.(type) {
		case mention:
			if s.Filing == 0 {
				w.filings++
				s.Filing = w.filings
			}
			s.Position, s.Date = cmp.Or(s.Position, 1), cmp.Or(s.Date, table.NewDate(2020, 1, int(s.Filing%1000)))
			rows.Mention(s)
		case filer:
			rows.Filer(s)
		case registered:
			records = append(records, s)
		}
	}
	w.must(rows.Flush(w.t.Context(), w.Warehouse))
	if len(records) > 0 {
		path := filepath.Join(w.t.TempDir(), "lei2.csv")
		w.must(mdmtest.WriteGLEIF(path, slices.Values(records)))
		_, err := gleif.Load(w.t.Context(), w.Warehouse, []string{path}, func(int64) {})
		w.must(err)
	}
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// change runs a statement as a stage would.
func (w *world) change(statement string) {
	w.t.Helper()
	w.must(w.Write(w.t.Context(), func(tx *warehouse.Tx) error {
		warehousetest.Rows(w.t, tx, statement)
		return tx.SetState(w.t.Context(), "test", rand.Text())
	}))
}

// forget deletes the roles of the filings that meet a condition, as a correction or deletion does.
func (w *world) forget(condition string) {
	w.t.Helper()
	w.must(w.Write(w.t.Context(), func(tx *warehouse.Tx) error {
		warehousetest.Rows(w.t, tx, "create or replace temp table outdated as select accession_number, filing_date from roles where "+condition)
		return tx.Exec(w.t.Context(), "store/forget.sql", warehouse.Args{"table": "roles"})
	}))
}

func (w *world) forgetFilers(condition string) {
	w.t.Helper()
	w.change(fmt.Sprintf("insert into match_pending select cik from entities where %s; delete from entities where %[1]s", condition))
}

// empty removes every source, which is quicker than opening another warehouse. The masters stay until the next pass.
func (w *world) empty(t *testing.T) {
	w.t, w.filings = t, 0
	w.forget("true")
	w.forgetFilers("true")
	w.change("truncate entity_former_names; insert into match_pending select record_id from gleif_entities; truncate gleif_entities")
}

func (w *world) master(options ...Options) Summary {
	w.t.Helper()
	summary, err := Run(w.t.Context(), w.Warehouse, append(options, Options{})[0])
	w.must(err)
	return summary
}

func (w *world) rows(query string) []string {
	w.t.Helper()
	return warehousetest.Rows(w.t, w.Warehouse, query)
}

func (w *world) expect(query string, want ...string) {
	w.t.Helper()
	warehousetest.Expect(w.t, w.Warehouse, query, want...)
}

// labelled names each source record: a mention by its filing's number, a filer as c and its CIK, an LEI as l and its number.
const labelled = `with labelled as (
	select master_id, rule, (accession_number[-6:]::int)::varchar as label from master_roles
	union select master_id, rule, 'c' || record_id from bindings where source = 'entities'
	union select master_id, rule, 'l' || lei[5:18]::bigint from bindings join gleif_entities using (record_id)
) `

// groups returns the masters that have several records, as in "1 2 c7; 3 l1".
func (w *world) groups() string {
	w.t.Helper()
	return strings.Join(w.rows(labelled+
		"select string_agg(label, ' ' order by label) from labelled group by master_id having count(*) > 1 order by all"), "; ")
}

func (w *world) expectGroups(want string) {
	w.t.Helper()
	if got := w.groups(); got != want {
		w.t.Errorf("masters are %q, want %q", got, want)
	}
}

// dump returns all that mastering gives users.
func (w *world) dump() string {
	w.t.Helper()
	var lines []string
	for _, target := range targets {
		lines = append(lines, w.rows("from "+target.Name+" order by all")...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func place(filing int64) Reference { return Reference("filing:" + mdmtest.Accession(filing) + ":1") }
