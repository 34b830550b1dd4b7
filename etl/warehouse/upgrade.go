package warehouse

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	sqlfiles "edgaretl/sql"
)

// migrations lead from format 1 to 2, from 2 to 3 and so on. A new folder needs none.
var migrations = sqlfiles.Glob("migrations/*.sql")

// Format returns the version of the data folder's layout that this program writes.
func Format() int { return 1 + len(migrations) }

// upgrade makes the database match the program. Durable tables are migrated,
// the rows of changed parsers are dropped, and views are created anew.
func (tx *Tx) upgrade(ctx context.Context) error {
	exists, err := Value[bool](ctx, tx, "warehouse/has_state.sql", nil)
	if err != nil {
		return err
	}
	tables, catalog := slices.Concat(schema.Durable(), schema.Parsed()), catalogHash()
	var unchanged []*forms.Family
	if exists {
		if stored, err := State(ctx, tx, catalogState); err != nil || stored == catalog {
			return err
		}
		if unchanged, err = tx.clearOutdated(ctx); err != nil {
			return err
		}
	}
	for _, t := range tables {
		if err := tx.Exec(ctx, "warehouse/create_table.sql", Args{"table": t.Name, "columns": t.Columns}); err != nil {
			return err
		}
	}
	if err := tx.commentTables(ctx, tables); err != nil {
		return err
	}
	if err := tx.createViews(ctx); err != nil {
		return err
	}
	if exists && len(unchanged) < len(forms.Families()) {
		if err := tx.forgetAllBut(ctx, unchanged); err != nil {
			return err
		}
	}
	state := map[string]string{formatState: strconv.Itoa(Format()), catalogState: catalog, sharedState: sharedHash()}
	for _, family := range forms.Families() {
		state[parserState(family)] = parserHash(family)
	}
	for _, name := range slices.Sorted(maps.Keys(state)) {
		if err := tx.SetState(ctx, name, state[name]); err != nil {
			return err
		}
	}
	return nil
}

// clearOutdated migrates the durable tables and drops all else that this
// program would not have made as it is. It returns the families that keep their rows.
func (tx *Tx) clearOutdated(ctx context.Context) (unchanged []*forms.Family, err error) {
	if err := tx.migrate(ctx); err != nil {
		return nil, err
	}
	keep := schema.Durable()
	if stored, err := State(ctx, tx, sharedState); err != nil {
		return nil, err
	} else if stored == sharedHash() {
		keep = append(keep, forms.SharedTables()...)
	}
	for _, family := range forms.Families() {
		if stored, err := State(ctx, tx, parserState(family)); err != nil {
			return nil, err
		} else if stored == parserHash(family) {
			unchanged, keep = append(unchanged, family), append(keep, family.Tables()...)
		}
	}
	objects, err := Select[struct{ Kind, Name string }](ctx, tx, "warehouse/objects.sql", nil)
	for _, o := range objects {
		if err == nil && !slices.ContainsFunc(keep, func(t *table.Schema) bool { return t.Name == o.Name }) {
			err = tx.Exec(ctx, "warehouse/drop.sql", Args{"kind": o.Kind, "table": o.Name})
		}
	}
	return unchanged, err
}

func (tx *Tx) migrate(ctx context.Context) error {
	stored, err := State(ctx, tx, formatState)
	if err != nil {
		return err
	}
	format, err := strconv.Atoi(stored)
	if err != nil || format < 1 {
		return fmt.Errorf("the database gives its format as %q", stored)
	} else if format > Format() {
		return newerFormat("the database", format)
	}
	for _, migration := range migrations[format-1:] {
		if err := tx.Exec(ctx, migration, nil); err != nil {
			return err
		}
	}
	return nil
}

// forgetAllBut deletes the other families' rows from the shared tables, so that their filings are parsed again.
func (tx *Tx) forgetAllBut(ctx context.Context, unchanged []*forms.Family) error {
	names := []string{}
	for _, family := range unchanged {
		names = append(names, family.Name)
	}
	for _, t := range forms.SharedTables() {
		if err := tx.Exec(ctx, "warehouse/forget_families.sql", Args{"table": t.Name, "unchanged": names}); err != nil {
			return err
		}
	}
	if err := tx.DistrustRoles(ctx); err != nil {
		return err
	}
	return tx.SetState(ctx, ReparsePending, "true")
}

const sharedState = "parser:shared"

func parserState(family *forms.Family) string { return "parser:" + family.Name }

func sharedHash() string { return hash(layout(forms.SharedTables())) }

// parserHash changes when a family's rows would. Other has whichever forms the rest leave.
func parserHash(family *forms.Family) string {
	types := family.Types
	if family == forms.Other {
		types = forms.StructuredTypes()
	}
	return hash(family.ParserVersion(), types, layout(family.Tables()), sharedHash())
}

func catalogHash() string {
	parts := []any{Format(), layout(schema.Durable())}
	for _, family := range forms.Families() {
		parts = append(parts, parserHash(family))
	}
	for _, t := range slices.Concat(schema.Durable(), schema.Parsed()) {
		parts = append(parts, t.Doc, columnDocs(t))
	}
	for _, view := range sqlfiles.Glob("views/*.sql") {
		expanded, err := sqlfiles.Statements(view, nil) // with the files that it includes
		parts = append(parts, sqlfiles.Source(view), expanded, err)
	}
	return hash(parts...)
}

func layout(tables []*table.Schema) (columns []string) {
	for _, t := range tables {
		for _, c := range t.Columns {
			columns = append(columns, t.Name+"."+c.Name+" "+c.SQLType)
		}
	}
	return columns
}

func hash(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return fmt.Sprintf("%x", sum[:8])
}
