package warehouse

import (
	"context"

	"edgaretl/etl/table"
	sqlfiles "edgaretl/sql"
)

func columnDocs(t *table.Schema) map[string]string {
	docs := map[string]string{}
	for _, c := range t.Columns {
		docs[c.Name] = c.Doc
	}
	return docs
}

func (tx *Tx) commentTables(ctx context.Context, tables []*table.Schema) error {
	for _, t := range tables {
		if err := tx.Exec(ctx, "warehouse/comment.sql", Args{"kind": "table", "table": t.Name, "doc": t.Doc, "columns": columnDocs(t)}); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) createViews(ctx context.Context) error {
	for _, view := range sqlfiles.Views() {
		if err := tx.Exec(ctx, view.Path, nil); err != nil {
			return err
		}
		kind, docs := "macro table", map[string]string{}
		if !view.IsMacro {
			kind = "view"
			columns, err := Values[string](ctx, tx, "warehouse/columns.sql", Args{"table": view.Name})
			if err != nil {
				return err
			}
			for _, column := range columns {
				docs[column] = view.Columns[column]
			}
		}
		if err := tx.Exec(ctx, "warehouse/comment.sql", Args{"kind": kind, "table": view.Name, "doc": view.Doc, "columns": docs}); err != nil {
			return err
		}
	}
	return nil
}
