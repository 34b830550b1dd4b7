// Package query runs a user's SQL on a snapshot and writes its result in flat memory.
//
// The driver holds the whole result of a select, so rows leave through COPY instead.
// The statements here wrap the user's own, which is why they are not in files.
package query

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"edgaretl/etl/warehouse"
	sqlfiles "edgaretl/sql"
)

// Result is a select that has been checked but not yet run.
type Result struct {
	Columns  []Column
	snapshot *warehouse.Snapshot
	relation string
}

// Column is a result's column, with its DuckDB type.
type Column struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// ErrEmpty means that a script has only comments, or nothing.
var ErrEmpty = errors.New("the query is empty")

// Prepare runs all of a script but its last statement, whose result it returns. Nothing
// else may use the snapshot meanwhile, or the statements would not share one connection.
func Prepare(ctx context.Context, snapshot *warehouse.Snapshot, script string) (*Result, error) {
	statements := split(script)
	if len(statements) == 0 {
		return nil, ErrEmpty
	}
	last := statements[len(statements)-1]
	for _, statement := range statements[:len(statements)-1] {
		if err := exec(ctx, snapshot, statement); err != nil {
			return nil, err
		}
	}
	if result, err := describe(ctx, snapshot, last); err == nil {
		return result, nil
	}
	// It is no select, like EXPLAIN, or it is wrong. Run alone, it fails in its own words.
	values, err := runAsValues(ctx, snapshot, last)
	if err != nil {
		return nil, err
	}
	return describe(ctx, snapshot, values)
}

// Hold computes the result once, into a temporary table that it reads from then on. Each
// slice is the clauses that select a part of the rows.
func (r *Result) Hold(ctx context.Context, table string, slices []string) error {
	held := sqlfiles.QuoteName(table)
	fill := "create or replace temp table " + held + " as from "
	for _, clauses := range slices {
		if err := exec(ctx, r.snapshot, fill+r.relation+" "+clauses); err != nil {
			return err
		}
		fill = "insert into " + held + " from "
	}
	r.relation = held
	return nil
}

// With returns the result as clauses such as WHERE and ORDER BY leave it.
func (r *Result) With(clauses string) *Result {
	return &Result{r.Columns, r.snapshot, "(from " + r.relation + " " + clauses + ")"}
}

func exec(ctx context.Context, snapshot *warehouse.Snapshot, statement string) error {
	return warehouse.Query(ctx, snapshot, statement, func(*sql.Rows) error { return nil })
}

func describe(ctx context.Context, snapshot *warehouse.Snapshot, statement string) (*Result, error) {
	r := &Result{snapshot: snapshot, relation: "(" + statement + "\n)"}
	return r, warehouse.Query(ctx, snapshot, "select column_name, column_type from (describe from "+r.relation+")", func(rows *sql.Rows) error {
		for rows.Next() {
			var c Column
			if err := rows.Scan(&c.Name, &c.Type); err != nil {
				return err
			}
			r.Columns = append(r.Columns, c)
		}
		return nil
	})
}

// runAsValues runs a statement, and returns a select that gives its result again.
func runAsValues(ctx context.Context, snapshot *warehouse.Snapshot, statement string) (values string, err error) {
	err = warehouse.Query(ctx, snapshot, statement, func(rows *sql.Rows) error {
		names, err := rows.Columns()
		row := make([]any, len(names))
		for i, name := range names {
			names[i], row[i] = sqlfiles.QuoteName(name), new(literal("null"))
		}
		tuple := func() string { return fmt.Sprintf("(%s"+strings.Repeat(", %s", len(row)-1)+")", row...) }
		tuples := []string{tuple()} // skipped below: VALUES needs a row
		for err == nil && rows.Next() {
			err = rows.Scan(row...)
			tuples = append(tuples, tuple())
		}
		values = fmt.Sprintf("from (values %s) as result(%s) offset 1", strings.Join(tuples, ", "), strings.Join(names, ", "))
		return err
	})
	return values, err
}

// literal scans a value as SQL.
type literal string

func (l *literal) String() string { return string(*l) }

func (l *literal) Scan(value any) error {
	switch value.(type) {
	case nil:
		*l = "null"
	case bool, int32, int64, uint64:
		*l = literal(fmt.Sprint(value))
	default:
		*l = literal(sqlfiles.QuoteText(fmt.Sprint(value)))
	}
	return nil
}
