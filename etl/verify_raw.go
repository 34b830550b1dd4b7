package etl

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// The counters of verify.
const (
	Verified    Counter = "verified"     // copies in the raw store that match their hash
	FilesMerged Counter = "files_merged" // raw files that larger ones have replaced
)

// checkedFile is a raw file that has been read.
type checkedFile struct {
	name      string
	bytes     int64 // of its intact documents
	isDamaged bool
}

// checkRawStore reads every document, and compares those that match their hash with the ledger.
func (v *verifier) checkRawStore(ctx context.Context) error {
	const documentsPerComparison = 200_000
	files, err := warehouse.Select[schema.RawFile](ctx, v.warehouse, "verify/raw_files.sql", nil)
	if err != nil {
		return err
	}
	orphans, err := v.orphanedRawFiles(ctx)
	for _, name := range orphans {
		files = append(files, schema.RawFile{RawFile: name})
	}
	v.Progress.Begin("check raw files")
	v.Progress.Expect(int64(len(files)))
	for _, group := range groupBy(files, documentsPerComparison, func(f schema.RawFile) int64 { return f.Documents }) {
		if err == nil {
			err = v.checkRawFiles(ctx, group)
		}
	}
	return err
}

func (v *verifier) checkRawFiles(ctx context.Context, files []schema.RawFile) error {
	var mu sync.Mutex
	var intact table.Batch
	err := inParallel(ctx, parseWorkers(), sendAll(files), func(_ context.Context, file schema.RawFile) error {
		checked := checkedFile{name: file.RawFile}
		damage := v.salvage(file.RawFile, func(d *parquet.Document) {
			checked.bytes += d.Bytes
			mu.Lock()
			defer mu.Unlock()
			table.Append(&intact, d.Document)
		})
		mu.Lock()
		defer mu.Unlock()
		if checked.isDamaged = damage != nil; checked.isDamaged {
			v.add(problemOf("raw files that are missing or damaged", errors.New(file.RawFile)))
		}
		v.rawFiles = append(v.rawFiles, checked)
		v.Progress.Advance(1)
		// The file may be sound, and must not be given up for that.
		if errors.Is(damage, os.ErrPermission) {
			return damage
		}
		return nil
	})
	if err != nil {
		return err
	}
	copies := intact.Record(table.Of[schema.Document]())
	v.Counters.Add(Verified, copies.NumRows())
	return v.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Stage(ctx, "checked_files", table.RecordOf(files...)); err != nil {
			return err
		}
		if err := tx.Stage(ctx, "intact", copies); err != nil {
			return err
		}
		return v.check(ctx, tx, check{file: "verify/unmatched_documents.sql", remedy: requeue})
	})
}

var errWrongHash = errors.New("a document does not match its hash")

// salvage hands a file's intact documents to use, and returns its first fault. Damage costs only the page that it is in.
func (p *Pipeline) salvage(name string, use func(*parquet.Document)) (damage error) {
	labels, err := p.raw.Labels(name)
	if err != nil {
		return err
	}
	rows := make([]int64, len(labels))
	for i := range rows {
		rows[i] = int64(i)
	}
	for len(rows) > 0 {
		err := p.raw.Read(name, rows, func(d *parquet.Document) error {
			if hashOf(d.Body) != d.SHA256 {
				return errWrongHash
			}
			use(d)
			rows = rows[1:]
			return nil
		})
		if err != nil {
			damage, rows = cmp.Or(damage, err), rows[min(1, len(rows)):]
		}
	}
	return damage
}
