package warehouse

import (
	"context"
	"database/sql"
	"fmt"
	"math/big"
	"reflect"
	"time"

	"github.com/duckdb/duckdb-go/v2"

	"edgaretl/etl/table"
)

// Reader is a Warehouse, a Tx or a Snapshot.
type Reader interface {
	borrow() (conn connection, giveBack func())
}

// Select returns the result of a file's last statement. T's columns, as package
// table names them, take those of the result; NULL gives the zero value.
// DuckDB holds a result whole, so a query must bound its rows. Only in a Tx
// are all of a file's statements sure to share their temporary tables.
func Select[T any](ctx context.Context, from Reader, file string, args Args) ([]T, error) {
	statements, err := prepare(file, args)
	if err != nil {
		return nil, err
	}
	conn, giveBack := from.borrow()
	defer giveBack()
	last := len(statements) - 1
	changed, err := executeAll(ctx, conn, file, statements[:last])
	if err != nil {
		return nil, err
	}
	if tx, ok := from.(*Tx); ok && changed > 0 {
		tx.changed = true
	}
	rows, err := query[T](ctx, conn, statements[last])
	if err != nil {
		return nil, inFile(ctx, file, err)
	}
	return rows, nil
}

// Scan is Select into an Arrow batch.
func Scan[T any](ctx context.Context, from Reader, file string, args Args) (table.Record, error) {
	rows, err := Select[T](ctx, from, file, args)
	return table.RecordOf(rows...), err
}

// First is Select for one row. Where there is none, it returns the zero T.
func First[T any](ctx context.Context, from Reader, file string, args Args) (first T, err error) {
	rows, err := Select[T](ctx, from, file, args)
	if len(rows) > 0 {
		first = rows[0]
	}
	return first, err
}

// Values is Select for a result whose one column is named value.
func Values[T any](ctx context.Context, from Reader, file string, args Args) ([]T, error) {
	rows, err := Select[struct{ Value T }](ctx, from, file, args)
	values := make([]T, len(rows))
	for i, row := range rows {
		values[i] = row.Value
	}
	return values, err
}

// Value is First for a result whose one column is named value.
func Value[T any](ctx context.Context, from Reader, file string, args Args) (T, error) {
	row, err := First[struct{ Value T }](ctx, from, file, args)
	return row.Value, err
}

// Query hands the result of SQL that is not in a file, such as a user's, to read.
func Query(ctx context.Context, from Reader, text string, read func(*sql.Rows) error, parameters ...any) error {
	conn, giveBack := from.borrow()
	defer giveBack()
	return each(ctx, conn, statement{text, parameters}, read)
}

func each(ctx context.Context, conn connection, s statement, read func(*sql.Rows) error) error {
	rows, err := conn.QueryContext(ctx, s.text, s.parameters...)
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := read(rows); err != nil {
		return err
	}
	return rows.Err()
}

func query[T any](ctx context.Context, conn connection, s statement) (result []T, err error) {
	err = each(ctx, conn, s, func(rows *sql.Rows) error {
		names, err := rows.Columns()
		if err != nil {
			return err
		}
		var row, zero T
		fields := make([]any, len(names))
		for i, name := range names {
			column := table.Of[T]().Column(name)
			if column == nil {
				return fmt.Errorf("%T has no column %s", row, name)
			}
			fields[i] = field{column.Pointer(reflect.ValueOf(&row).Elem())}
		}
		for rows.Next() {
			row = zero
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			result = append(result, row)
		}
		return nil
	})
	return result, err
}

// field scans one of the driver's values into a column type of package table.
type field struct{ pointer any }

func (f field) Scan(value any) error {
	switch v := value.(type) {
	case nil:
		return nil
	case *big.Int: // any sum
		value = v.String()
	case duckdb.Decimal:
		if number, ok := f.pointer.(table.Parser); ok {
			return number.Parse(v.String())
		}
		value = v.String()
	}
	switch to := f.pointer.(type) {
	case sql.Scanner:
		return to.Scan(value)
	case *string:
		return convert(to, value)
	case *table.JSON:
		return convert(to, value)
	case *bool:
		return convert(to, value)
	case *int64:
		return convert(to, value)
	case *time.Time:
		return convert(to, value)
	case *[]string:
		var list duckdb.Composite[[]string]
		err := list.Scan(value)
		*to = list.Get()
		return err
	}
	return fmt.Errorf("a %T cannot take a %T", f.pointer, value)
}

func convert[T any](to *T, value any) error {
	var converted sql.Null[T]
	err := converted.Scan(value)
	*to = converted.V
	return err
}
