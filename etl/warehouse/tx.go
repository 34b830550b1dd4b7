package warehouse

import (
	"context"
	"database/sql"
	"fmt"

	"edgaretl/etl/table"
)

// Tx is a transaction. After any error it must be abandoned, by returning that error.
type Tx struct {
	conn    *sql.Conn
	changed bool
}

func (tx *Tx) borrow() (connection, func()) { return tx.conn, func() {} }

// Exec runs a SQL file.
func (tx *Tx) Exec(ctx context.Context, file string, args Args) error {
	_, err := tx.Change(ctx, file, args)
	return err
}

// Change is Exec that returns how many rows it changed outside temporary tables.
func (tx *Tx) Change(ctx context.Context, file string, args Args) (int64, error) {
	rows, err := execute(ctx, tx.conn, file, args)
	tx.changed = tx.changed || rows > 0
	return rows, err
}

// Append adds records to their tables. A table with a unique column takes only the rows whose key is new to it.
func (tx *Tx) Append(ctx context.Context, records ...table.Record) error {
	for _, record := range records {
		var err error
		switch t := record.Table; {
		case record.NumRows() == 0:
		case t.Unique == "":
			tx.changed = true
			err = tx.appendTo("edgar", t.Name, record)
		default:
			if err = tx.Stage(ctx, "staged_rows", record); err == nil {
				err = tx.Exec(ctx, "warehouse/insert_unknown.sql", Args{"table": t.Name, "key": t.Unique})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Stage makes a record the temporary table temp.name. That table lasts until it is replaced.
func (tx *Tx) Stage(ctx context.Context, name string, record table.Record) error {
	if err := tx.Exec(ctx, "warehouse/create_table.sql", Args{"stage": true, "table": name, "columns": record.Table.Columns}); err != nil {
		return err
	}
	return tx.StageMore(name, record)
}

// StageMore adds a record to a temporary table.
func (tx *Tx) StageMore(name string, record table.Record) error {
	return tx.appendTo("temp", name, record)
}

// Replace gives each value of the key column in the temporary table scope
// exactly the record's rows with that value. It changes only what differs.
func (tx *Tx) Replace(ctx context.Context, record table.Record, key, scope string) error {
	if err := tx.Stage(ctx, "staged_rows", record); err != nil {
		return err
	}
	return tx.Exec(ctx, "warehouse/replace_rows.sql", Args{"table": record.Table.Name, "key": key, "scope": scope})
}

func (tx *Tx) appendTo(catalog, name string, record table.Record) error {
	if record.NumRows() == 0 {
		return nil
	}
	if err := tx.conn.Raw(func(conn any) error { return appendRecord(conn, catalog, name, record) }); err != nil {
		return fmt.Errorf("appending to %s: %w", name, err)
	}
	return nil
}
