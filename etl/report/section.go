package report

import (
	"context"
	"database/sql"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/duckdb/duckdb-go/v2"

	"edgaretl/etl/warehouse"
	sqlfiles "edgaretl/sql"
)

// Section is a small table to show.
type Section struct {
	Title   string
	Columns []Column
	Rows    [][]string
}

// Column is a column of a section.
type Column struct {
	Name     string
	IsNumber bool
}

// Fact is a line to show.
type Fact struct{ Name, Value string }

// List joins the values that are not empty.
func List(values ...string) string {
	return strings.Join(slices.DeleteFunc(values, func(v string) bool { return v == "" }), ", ")
}

// Number writes a number with commas between its thousands.
func Number(number any) string {
	whole, fraction, _ := strings.Cut(fmt.Sprint(number), ".")
	for at := len(whole) - 3; at > 0 && whole[at-1] != '-'; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	return strings.TrimSuffix(whole+"."+fraction, ".")
}

// readSection runs a file of one statement, whose columns are the section's.
func readSection(ctx context.Context, from warehouse.Reader, title, file string, args warehouse.Args) (Section, error) {
	section := Section{Title: title}
	statements, err := sqlfiles.Statements(file, args)
	if err != nil {
		return section, err
	}
	var parameters []any
	for name, value := range args {
		if strings.Contains(statements[0], "$"+name) {
			parameters = append(parameters, sql.Named(name, value))
		}
	}
	if err := warehouse.Query(ctx, from, statements[0], section.read, parameters...); err != nil {
		return section, fmt.Errorf("sql/%s: %w", file, err)
	}
	return section, nil
}

func (s *Section) read(rows *sql.Rows) error {
	names, err := rows.Columns()
	values := make([]any, len(names))
	for i, name := range names {
		s.Columns, values[i] = append(s.Columns, Column{Name: name}), new(any)
	}
	for err == nil && rows.Next() {
		err = rows.Scan(values...)
		row := make([]string, len(values))
		for i, value := range values {
			switch v := (*value.(*any)).(type) {
			case nil:
			case time.Time:
				row[i] = v.Format(time.DateOnly)
			case int64, *big.Int, duckdb.Decimal:
				row[i], s.Columns[i].IsNumber = Number(v), true
			default:
				row[i] = fmt.Sprint(v)
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return err
}
