package etl

import (
	"bufio"
	"context"
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/apache/arrow-go/v18/arrow/ipc"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// listingSpool takes listings in any order and enters them in the ledger in
// date order, which the worklist's windows depend on. It sorts them into
// quarters on disk, so that DuckDB never has more than a few to merge.
type listingSpool struct {
	folder   string
	quarters map[edgar.Quarter]*spooledQuarter

	file    *os.File // nil until a quarter outgrows memory
	buffer  *bufio.Writer
	writer  *ipc.FileWriter
	written int
	err     error // the first in writing
}

type spooledQuarter struct {
	rows    int
	records []int // in the file
	rest    table.Batch
}

func newListingSpool(folder string) *listingSpool {
	return &listingSpool{folder: folder, quarters: map[edgar.Quarter]*spooledQuarter{}}
}

func (s *listingSpool) add(row listing) {
	const mostHeld = 512 << 10
	key := edgar.QuarterOf(row.FilingDate)
	q := s.quarters[key]
	if q == nil {
		q = &spooledQuarter{}
		s.quarters[key] = q
	}
	table.Append(&q.rest, row)
	if q.rows++; q.rest.Bytes() >= mostHeld && s.err == nil {
		s.err = s.spill(q)
	}
}

func (s *listingSpool) spill(q *spooledQuarter) (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp(s.folder, "listings-"); err != nil {
			return err
		}
		// Without a name, the file goes when the process does, however that ends.
		if err := os.Remove(s.file.Name()); err != nil {
			return err
		}
		s.buffer = bufio.NewWriterSize(s.file, 1<<20)
		if s.writer, err = ipc.NewFileWriter(s.buffer, ipc.WithSchema(table.Of[listing]().Arrow)); err != nil {
			return err
		}
	}
	defer q.rest.Reset()
	q.records, s.written = append(q.records, s.written), s.written+1
	return s.writer.Write(q.rest.Record(table.Of[listing]()).RecordBatch)
}

func (s *listingSpool) close() {
	if s.file != nil {
		_ = s.file.Close() // nothing in it is needed any more
	}
}

// enterListings commits the spool's listings, oldest first.
func (p *Pipeline) enterListings(ctx context.Context, s *listingSpool) error {
	// Each commit looks for its accessions in the whole ledger, so they are few and large.
	const rowsPerCommit, memory = 1_000_000, 1 << 30
	spilled, err := s.reopen()
	if err != nil || len(s.quarters) == 0 {
		return err
	}
	p.Progress.Begin("filings")
	var commits [][]*spooledQuarter
	var rows int
	for _, key := range slices.Sorted(maps.Keys(s.quarters)) {
		q := s.quarters[key]
		if len(commits) == 0 || rows+q.rows > rowsPerCommit {
			commits, rows = append(commits, nil), 0
		}
		commits[len(commits)-1], rows = append(commits[len(commits)-1], q), rows+q.rows
		p.Progress.Expect(int64(q.rows))
	}
	return p.warehouse.WithMemory(ctx, memory, func() error {
		for _, quarters := range commits {
			err := p.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
				if err := tx.Stage(ctx, "listings", table.RecordOf[listing]()); err != nil {
					return err
				}
				for _, q := range quarters {
					if err := q.stage(tx, spilled); err != nil {
						return err
					}
					p.Progress.Advance(int64(q.rows))
				}
				return tx.Exec(ctx, "ledger/add_listings.sql", nil)
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// reopen ends the writing, and returns the file's records if there are any.
func (s *listingSpool) reopen() (*ipc.FileReader, error) {
	if s.err != nil || s.file == nil {
		return nil, s.err
	}
	if err := errors.Join(s.writer.Close(), s.buffer.Flush()); err != nil {
		return nil, err
	}
	return ipc.NewFileReader(s.file)
}

func (q *spooledQuarter) stage(tx *warehouse.Tx, spilled *ipc.FileReader) error {
	for _, i := range q.records {
		record, err := spilled.RecordBatchAt(i)
		if err != nil {
			return err
		}
		if err := tx.StageMore("listings", table.Record{Table: table.Of[listing](), RecordBatch: record}); err != nil {
			return err
		}
	}
	defer func() { q.rest = table.Batch{} }()
	return tx.StageMore("listings", q.rest.Record(table.Of[listing]()))
}
