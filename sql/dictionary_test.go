package sql_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
	sqlfiles "edgaretl/sql"
)

const dictionaryHead = `# Data dictionary

Every view, macro and table in a snapshot. Views interpret the filings and tables hold them as filed, so sum the views.
The same text is in DuckDB's comments:

    edgaretl sql "select column_name, comment from duckdb_columns() where table_name = 'insider_trades'"

This page is generated from the table structs and the headers in ` + "`sql/views`: edit those, then run `just docs`.\n\n"

// entry is a table, a view or a macro.
type entry struct {
	name, doc string
	columns   []table.Column
}

type chapter struct {
	title   string
	entries []entry
}

func TestDictionary(t *testing.T) {
	t.Parallel()
	views, macros := viewEntries(t)
	chapters := []chapter{{"Views", views}, {"Table macros", macros}, {"Tables of every form", tableEntries(forms.SharedTables())}}
	for _, family := range forms.Families() {
		if len(family.Tables()) > 0 {
			originals := slices.DeleteFunc(slices.Clone(family.Types), func(form string) bool { return strings.HasSuffix(form, "/A") })
			chapters = append(chapters, chapter{"Form " + strings.Join(originals, ", "), tableEntries(family.Tables())})
		}
	}
	chapters = append(chapters, chapter{"Ledger, filers, XBRL, GLEIF and masters", tableEntries(schema.Durable())})

	var contents, body strings.Builder
	for _, c := range chapters {
		fmt.Fprintf(&body, "\n## %s\n", c.title)
		var links []string
		for _, e := range c.entries {
			links = append(links, fmt.Sprintf("[%s](#%[1]s)", e.name))
			body.WriteString(e.markdown())
		}
		fmt.Fprintf(&contents, "| %s | %s |\n", c.title, strings.Join(links, ", "))
	}
	testkit.Golden(t, testkit.Root("docs", "dictionary.md"), dictionaryHead+"| Part | Holds |\n|---|---|\n"+contents.String()+body.String())
}

func tableEntries(tables []*table.Schema) (entries []entry) {
	for _, t := range tables {
		entries = append(entries, entry{t.Name, t.Doc, t.Columns})
	}
	return entries
}

// viewEntries asks DuckDB for the columns and types, which a view's header does not state.
func viewEntries(t *testing.T) (views, macros []entry) {
	w := warehousetest.Open(t)
	for _, view := range sqlfiles.Views() {
		e := entry{name: view.Name, doc: view.Doc}
		if view.IsMacro {
			parameters := warehousetest.Rows(t, w, "select unnest(parameters) from duckdb_functions() where function_name = ?", view.Name)
			e.doc = fmt.Sprintf("`%s(%s)`: %s", view.Name, strings.Join(parameters, ", "), view.Doc)
			macros = append(macros, e)
			continue
		}
		for _, row := range warehousetest.Rows(t, w, "select column_name, column_type from (describe "+view.Name+")") {
			name, sqlType, _ := strings.Cut(row, "|")
			e.columns = append(e.columns, table.Column{Name: name, SQLType: sqlType, Doc: view.Columns[name]})
		}
		views = append(views, e)
	}
	return views, macros
}

var markdownText = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "$", `\$`)

func (e entry) markdown() string {
	text := fmt.Sprintf("\n### %s\n\n%s\n", e.name, markdownText.Replace(e.doc))
	if len(e.columns) > 0 {
		text += "\n| Column | Type | Holds |\n|---|---|---|\n"
	}
	for _, c := range e.columns {
		text += fmt.Sprintf("| `%s` | %s | %s |\n", c.Name, c.SQLType, markdownText.Replace(c.Doc))
	}
	return text
}
