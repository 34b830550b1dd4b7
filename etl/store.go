package etl

import (
	"context"
	"fmt"
	"slices"

	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// addArrived enters raw files in the ledger, and their documents in
// temp.arrived as the stored copies. The rows of older copies go.
func addArrived(ctx context.Context, tx *warehouse.Tx, files []schema.RawFile, isListed bool) error {
	if err := tx.Append(ctx, table.RecordOf(files...)); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "store/add_documents.sql", nil); err != nil {
		return err
	}
	if !isListed {
		if err := tx.Exec(ctx, "store/list_documents.sql", nil); err != nil {
			return err
		}
	}
	return forgetOutdated(ctx, tx)
}

// forgetOutdated deletes the parsed rows of the filings in temp.outdated.
func forgetOutdated(ctx context.Context, tx *warehouse.Tx) error {
	types, err := warehouse.Values[string](ctx, tx, "store/outdated_forms.sql", nil)
	if err != nil || len(types) == 0 {
		return err
	}
	tables := forms.SharedTables()
	for _, family := range forms.Families() {
		if slices.ContainsFunc(types, func(form string) bool { return forms.FamilyOf(form) == family }) {
			tables = append(tables, family.Tables()...)
		}
	}
	for _, t := range tables {
		if err := tx.Exec(ctx, "store/forget.sql", warehouse.Args{"table": t.Name}); err != nil {
			return err
		}
	}
	return tx.SetState(ctx, warehouse.SweepPending, "true")
}

// sweep deletes the parties, addresses and phones that only forgotten rows named.
func (p *Pipeline) sweep(ctx context.Context) error {
	if pending, err := warehouse.State(ctx, p.warehouse, warehouse.SweepPending); err != nil || pending == "" {
		return err
	}
	return p.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Exec(ctx, "store/sweep.sql", nil); err != nil {
			return err
		}
		return tx.SetState(ctx, warehouse.SweepPending, "")
	})
}

// adoptRawFiles enters the raw files that no commit names: those of a command
// that was killed between writing and committing, or all, if the database was lost.
func (p *Pipeline) adoptRawFiles(ctx context.Context) error {
	const documentsPerCommit = 500_000
	orphans, err := p.orphanedRawFiles(ctx)
	for err == nil && len(orphans) > 0 {
		var files []schema.RawFile
		var documents []schema.Document
		for ; len(orphans) > 0 && len(documents) < documentsPerCommit; orphans = orphans[1:] {
			if labels, err := p.raw.Labels(orphans[0]); err != nil {
				p.Warn(err)
			} else {
				files = append(files, schema.RawFile{RawFile: orphans[0], Documents: int64(len(labels))})
				documents = append(documents, labels...)
			}
		}
		err = p.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
			if err := tx.Stage(ctx, "arrived", table.RecordOf(documents...)); err != nil {
				return err
			}
			if err := tx.Exec(ctx, "store/keep_newer.sql", nil); err != nil {
				return err
			}
			if err := addArrived(ctx, tx, files, false); err != nil || len(files) == 0 {
				return err
			}
			return tx.SetState(ctx, warehouse.ReparsePending, "true")
		})
	}
	return err
}

func (p *Pipeline) orphanedRawFiles(ctx context.Context) ([]string, error) {
	onDisk, err := p.raw.Files()
	if err != nil {
		return nil, fmt.Errorf("raw store: %w", err)
	}
	named, err := warehouse.Values[string](ctx, p.warehouse, "store/raw_files.sql", nil)
	slices.Sort(named)
	return slices.DeleteFunc(onDisk, func(name string) bool {
		_, isNamed := slices.BinarySearch(named, name)
		return isNamed
	}), err
}
