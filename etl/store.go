package etl

import (
	"context"
	"fmt"
	"slices"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// addArrived enters raw files in the ledger, and their documents in
// temp.arrived as the stored copies. The rows of older copies go.
func addArrived(ctx context.Context, tx *warehouse.Tx, files []schema.RawFile) error {
	if err := tx.Append(ctx, table.RecordOf(files...)); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "store/add_documents.sql", nil); err != nil {
		return err
	}
	return forgetOutdated(ctx, tx)
}

// listArrived enters the filings that the ledger lacks: those of temp.arrived, and those that the parties name.
func listArrived(ctx context.Context, tx *warehouse.Tx, parties []edgar.IndexRow) error {
	if err := tx.Stage(ctx, "header_parties", table.RecordOf(parties...)); err != nil {
		return err
	}
	return tx.Exec(ctx, "store/list_documents.sql", nil)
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
		var found adoption
		for ; len(orphans) > 0 && len(found.documents) < documentsPerCommit; orphans = orphans[1:] {
			if err := found.read(p.raw, orphans[0]); err != nil {
				p.Warn(err)
			}
		}
		err = p.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return found.commit(ctx, tx) })
	}
	return err
}

// adoption is what some orphaned raw files hold.
type adoption struct {
	files     []schema.RawFile
	documents []schema.Document
	notices   []*parquet.Document
}

func (a *adoption) read(raw parquet.RawStore, name string) error {
	labels, err := raw.Labels(name)
	switch {
	case err != nil:
	case holdsNotices(name):
		err = raw.Read(name, nil, func(d *parquet.Document) error {
			a.notices = append(a.notices, &parquet.Document{Document: d.Document, Body: slices.Clone(d.Body)})
			return nil
		})
	default:
		a.documents = append(a.documents, labels...)
	}
	if err == nil {
		a.files = append(a.files, schema.RawFile{RawFile: name, Documents: int64(len(labels))})
	}
	return err
}

func (a *adoption) commit(ctx context.Context, tx *warehouse.Tx) error {
	if len(a.files) == 0 {
		return nil
	}
	if err := addNotices(ctx, tx, a.notices); err != nil {
		return err
	}
	if err := tx.Stage(ctx, "arrived", table.RecordOf(a.documents...)); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "store/keep_newer.sql", nil); err != nil {
		return err
	}
	if err := listArrived(ctx, tx, nil); err != nil {
		return err
	}
	if err := addArrived(ctx, tx, a.files); err != nil {
		return err
	}
	return tx.SetState(ctx, warehouse.ReparsePending, "true")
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
