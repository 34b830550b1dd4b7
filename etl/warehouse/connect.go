package warehouse

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/duckdb/duckdb-go/v2"

	sqlfiles "edgaretl/sql"
)

// Args are the arguments of a SQL file. See package sql.
type Args = map[string]any

// connection is a pool or one connection.
type connection interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// attach opens a database file. Queries that outgrow their memory spill to a folder.
func attach(ctx context.Context, path, spill string, readOnly bool) (*sql.DB, error) {
	path, err := filepath.Abs(path) // or DuckDB would read "~" and "s3:" its own way
	if err != nil {
		return nil, err
	} else if strings.Contains(path, "?") {
		return nil, fmt.Errorf(`%s: DuckDB cannot keep a database under a path with a "?" in it`, path)
	}
	isAttached := false
	connector, err := duckdb.NewConnector("", func(conn driver.ExecerContext) (err error) {
		if isAttached {
			_, err = conn.ExecContext(context.Background(), "use edgar", nil)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(connector)
	db.SetMaxIdleConns(0) // these connections have not seen "use edgar"
	if _, err := execute(ctx, db, "warehouse/attach.sql", Args{"path": path, "spill": spill, "read_only": readOnly}); err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", path, errors.Unwrap(err)), db.Close())
	}
	isAttached = true
	db.SetMaxIdleConns(2)
	return db, nil
}

var (
	parameter = regexp.MustCompile(`\$[a-z]\w*`)

	// Temporary tables are always named with their catalog, so that this can tell them.
	changesTable = regexp.MustCompile(`^(insert into|merge into|delete from|update|truncate)\s+(temp\.)?`)
)

// statement is one statement of a file, with the parameters that it names.
type statement struct {
	text       string
	parameters []any
}

func prepare(file string, args Args) ([]statement, error) {
	texts, err := sqlfiles.Statements(file, args)
	statements := make([]statement, len(texts))
	for i, text := range texts {
		statements[i].text = text
		// The driver would fill a missing name with whichever argument stands in its place.
		for _, name := range slices.Compact(slices.Sorted(slices.Values(parameter.FindAllString(text, -1)))) {
			if value, ok := args[name[1:]]; ok {
				statements[i].parameters = append(statements[i].parameters, sql.Named(name[1:], value))
			}
		}
	}
	return statements, err
}

// execute runs a file and returns how many rows it changed outside temporary tables.
func execute(ctx context.Context, conn connection, file string, args Args) (changed int64, err error) {
	statements, err := prepare(file, args)
	if err != nil {
		return 0, err
	}
	return executeAll(ctx, conn, file, statements)
}

func executeAll(ctx context.Context, conn connection, file string, statements []statement) (changed int64, err error) {
	for _, s := range statements {
		result, err := conn.ExecContext(ctx, s.text, s.parameters...)
		if err != nil {
			return 0, inFile(ctx, file, err)
		}
		if target := changesTable.FindStringSubmatch(s.text); target != nil && target[2] == "" {
			rows, _ := result.RowsAffected() // the driver has no error to give
			changed += rows
		}
	}
	return changed, nil
}

// inFile names the file in an error, unless the statement was only interrupted.
func inFile(ctx context.Context, file string, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("sql/%s: %w", file, err)
}
