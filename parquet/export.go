package parquet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"edgaretl/etl/query"
	"edgaretl/etl/warehouse"
	sqlfiles "edgaretl/sql"
)

// Relation is something to export: a table, a view or a named query.
type Relation struct {
	Name   string
	IsView bool
	Doc    string
	Query  string
}

// IsInternal reports whether the relation is only the program's bookkeeping.
func (r Relation) IsInternal() bool { return strings.HasSuffix(r.Doc, "Internal.") }

// Relations returns a snapshot's tables and views.
func Relations(ctx context.Context, snapshot *warehouse.Snapshot) ([]Relation, error) {
	return warehouse.Select[Relation](ctx, snapshot, "export/relations.sql", nil)
}

// Export writes a snapshot's relations to a folder, as Parquet or CSV.
type Export struct {
	Snapshot *warehouse.Snapshot
	Format   query.Format
	// Starting hears of each relation in its turn.
	Starting func(name string)

	folder   *exportFolder
	revision string
	summary  ExportSummary

	sliceRows int64 // zero is the default
}

// ExportSummary counts what an export holds, and what it had to write.
type ExportSummary struct {
	Datasets       int64 `json:"datasets"`
	Rows           int64 `json:"rows"`
	FilesWritten   int64 `json:"files_written"`
	FilesUnchanged int64 `json:"files_unchanged"`
	BytesWritten   int64 `json:"bytes_written"`
}

// To brings a folder's copy of the relations up to date. It leaves those of earlier exports as they are.
func (e *Export) To(ctx context.Context, root string, relations []Relation) (_ ExportSummary, err error) {
	if e.folder, err = openExportFolder(root); err != nil {
		return e.summary, err
	}
	defer func() { err = errors.Join(err, e.folder.close()) }()
	if e.revision, err = e.Snapshot.Revision(ctx); err != nil {
		return e.summary, err
	}
	if err := e.Snapshot.Exec(ctx, "export/begin.sql", warehouse.Args{"spill": e.folder.spill()}); err != nil {
		return e.summary, err
	}
	committedAt := time.Now()
	for i, r := range relations {
		e.Starting(r.Name)
		d := e.folder.next.dataset(r.Name, e.Format.Name)
		if err := e.update(ctx, d, r); err != nil {
			return e.summary, fmt.Errorf("exporting %s: %w", r.Name, err)
		}
		e.summary.Datasets, e.summary.Rows = e.summary.Datasets+1, e.summary.Rows+d.Rows
		// A long export keeps its work as it goes.
		if i == len(relations)-1 || time.Since(committedAt) > time.Minute {
			if err := e.folder.commit(); err != nil {
				return e.summary, err
			}
			committedAt = time.Now()
		}
	}
	return e.summary, nil
}

// part is a file to be. A query's has no RowsHash, since its order counts too: it is written, and its bytes compared.
type part struct {
	File
	result *query.Result
}

func (e *Export) update(ctx context.Context, d *Dataset, r Relation) error {
	isDamaged := func(f File) bool { return !e.folder.isIntact(f) }
	if r.Query == "" && d.Snapshot == e.revision && !slices.ContainsFunc(d.Files, isDamaged) {
		e.summary.FilesUnchanged += int64(len(d.Files))
		return nil
	}
	*d = Dataset{Name: d.Name, Format: d.Format, Description: r.Doc, Query: r.Query, Snapshot: e.revision}
	parts, err := e.plan(ctx, d, r)
	if err != nil {
		return err
	}
	for _, p := range parts {
		file, isNew := e.folder.written[p.Path], false
		if p.RowsHash == "" || p.RowsHash != file.RowsHash || isDamaged(file) {
			file, isNew, err = e.folder.stage(p.File, func(path string) error { return p.result.WriteFile(ctx, e.Format, path) })
			if err != nil {
				return err
			}
		}
		if isNew {
			e.summary.FilesWritten, e.summary.BytesWritten = e.summary.FilesWritten+1, e.summary.BytesWritten+file.Bytes
		} else {
			e.summary.FilesUnchanged++
		}
		d.Files, d.Rows = append(d.Files, file), d.Rows+file.Rows
	}
	return nil
}

// plan gives a dataset its columns and partition key, and cuts its rows into files.
func (e *Export) plan(ctx context.Context, d *Dataset, r Relation) ([]part, error) {
	all, err := query.Prepare(ctx, e.Snapshot, cmp.Or(r.Query, "from "+sqlfiles.QuoteName(r.Name)))
	if err != nil {
		return nil, err
	}
	for _, c := range all.Columns {
		d.Columns = append(d.Columns, query.Column{Name: c.Name, Type: c.ParquetType()})
	}
	var date, order string
	if e.Format.Name == query.Parquet.Name && r.Query == "" {
		date, d.PartitionKey = partitioning(d.Columns)
	}
	if r.IsView { // it has no order of its own, and the same rows should give the same bytes
		order = " order by all"
	}
	table := r.Name
	if r.IsView || r.Query != "" {
		table = "edgaretl_export"
		clauses, err := e.slices(ctx, r, date)
		if err != nil {
			return nil, err
		}
		if err := all.Hold(ctx, table, clauses); err != nil {
			return nil, err
		}
	}

	type year struct {
		Year, Rows int64
		Hash       string
	}
	years, err := warehouse.Select[year](ctx, e.Snapshot, "export/parts.sql", warehouse.Args{"table": table, "date": date, "columns": all.Columns})
	if len(years) == 0 {
		years = []year{{}} // readers take the schema from an empty file, and refuse an empty folder
	}
	parts := make([]part, len(years))
	for i, y := range years {
		file := File{Path: d.Name + "." + d.Format, Rows: y.Rows}
		if date != "" {
			file.Path = fmt.Sprintf("%s/%s=%d/data.parquet", d.Name, d.PartitionKey, y.Year)
		}
		if r.Query == "" {
			file.RowsHash = hashText(d.Columns, y.Rows, y.Hash)
		}
		parts[i] = part{file, all.With(inYear(date, y.Year) + order)}
	}
	return parts, err
}

// partitioning chooses by columns, not by size, so that a dataset's paths stay the same as it grows.
func partitioning(columns []query.Column) (date, key string) {
	for _, date := range []string{"period", "filing_date"} {
		if slices.Contains(columns, query.Column{Name: date, Type: "DATE"}) {
			key = strings.TrimSuffix(date, "_date") + "_year"
			// DuckDB misreads a key that is named like a column, and pyarrow refuses it.
			for slices.ContainsFunc(columns, func(c query.Column) bool { return strings.EqualFold(c.Name, key) }) {
				key += "_"
			}
			return date, key
		}
	}
	return "", ""
}

// inYear is a range, with which DuckDB skips the other years unread. Year 0 has the rows without a date.
func inYear(date string, year int64) string {
	switch {
	case date == "":
		return ""
	case year == 0:
		return fmt.Sprintf("where coalesce(year(%s), 0) = 0", date)
	}
	return fmt.Sprintf("where %s between make_date(%d, 1, 1) and make_date(%[2]d, 12, 31)", date, year)
}
