package forms_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
)

// rows are a batch's rows of all tables, read back from Arrow as text.
type rows []row

type row struct {
	table *table.Schema
	cells []cell // without the NULLs
}

type cell struct {
	column *table.Column
	values []string // several in a list
}

// parse parses one filing.
func parse(d forms.Document) (forms.Outcome, rows) {
	var batch table.Batch
	outcome := forms.NewParser(&batch).Parse(d)
	return outcome, rowsOf(&batch)
}

func rowsOf(batch *table.Batch) rows {
	var all rows
	for _, record := range batch.Records() {
		for n := range int(record.NumRows()) {
			r := row{table: record.Table}
			for i, column := range record.Columns() {
				if column.IsValid(n) {
					r.cells = append(r.cells, cell{&record.Table.Columns[i], cellValues(column, n)})
				}
			}
			all = append(all, r)
		}
	}
	slices.SortStableFunc(all, func(a, b row) int { return strings.Compare(a.table.Name, b.table.Name) })
	return all
}

func cellValues(column arrow.Array, n int) []string {
	switch column := column.(type) {
	case *array.List:
		var items []string
		for i, end := column.ValueOffsets(n); i < end; i++ {
			items = append(items, column.ListValues().ValueStr(int(i)))
		}
		return items
	case *array.Decimal128:
		text := column.Value(n).ToString(column.DataType().(*arrow.Decimal128Type).Scale)
		if strings.Contains(text, ".") {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
		return []string{text}
	}
	return []string{column.ValueStr(n)}
}

// of returns the rows of one table.
func (all rows) of(name string) rows {
	return slices.DeleteFunc(slices.Clone(all), func(r row) bool { return r.table.Name != name })
}

// text returns a column's value, or "" for NULL.
func (r row) text(column string) string {
	for _, c := range r.cells {
		if c.column.Name == column {
			return strings.Join(c.values, " | ")
		}
	}
	return ""
}

// String prints the rows for a golden file.
func (all rows) String() string {
	var text strings.Builder
	for _, r := range all {
		text.WriteString(r.String())
	}
	return text.String()
}

func (r row) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, r.table.Name)
	for _, c := range r.cells {
		if name := c.column.Name; name != "accession_number" && name != "filing_date" {
			fmt.Fprintf(&text, "  %s: %s\n", name, strings.ReplaceAll(r.text(name), "\n", `\n`))
		}
	}
	return text.String()
}
