package etl

import (
	"context"
	"errors"
	"math"
	"strconv"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// backlogFile is a raw file with documents to parse.
type backlogFile struct {
	RawFile          string
	Documents, Bytes int64
	Rows             []string // nil for all
}

// backlog returns the selected documents that are stored and not yet parsed, and spends the limit on them.
func (p *Pipeline) backlog(ctx context.Context, s Selection, limit *budget) ([]backlogFile, error) {
	if hasBacklog, err := warehouse.Value[bool](ctx, p.warehouse, "store/has_backlog.sql", nil); err != nil || !hasBacklog && !s.Force {
		return nil, err
	}
	args := s.args()
	args["size"] = limit.allow(math.MaxInt32)
	files, err := warehouse.Select[backlogFile](ctx, p.warehouse, "store/backlog.sql", args)
	for _, file := range files {
		limit.spent += file.Documents
	}
	return files, err
}

// parseBacklog parses the backlog. It needs no network.
func (p *Pipeline) parseBacklog(ctx context.Context, s Selection, limit *budget) error {
	files, err := p.backlog(ctx, s, limit)
	if err != nil || len(files) == 0 {
		return err
	}
	p.Progress.Begin("parse")
	for _, file := range files {
		p.Progress.Expect(file.Documents)
	}
	return p.warehouse.InBulk(ctx, func() error {
		parsed := make(chan loan)
		group, parsing := errgroup.WithContext(ctx)
		group.Go(func() error { return p.commitBatches(ctx, parsed) })
		group.Go(func() error {
			defer close(parsed)
			return p.parseFiles(parsing, files, s.Force, parsed)
		})
		return group.Wait()
	})
}

// loan is a parser that waits until the writer has taken its rows and closed returned.
type loan struct {
	parser   *batchParser
	returned chan struct{}
}

func (p *Pipeline) parseFiles(ctx context.Context, files []backlogFile, replace bool, parsed chan<- loan) error {
	// Each waits while its rows are written. Three keep the one writer busy.
	parsers := make(chan *batchParser, min(parseWorkers()+1, 3))
	for range cap(parsers) {
		parsers <- newBatchParser(p)
	}
	batches := groupBy(files, documentBatchBytes, func(f backlogFile) int64 { return f.Bytes })
	return inParallel(ctx, cap(parsers), sendAll(batches), func(ctx context.Context, files []backlogFile) error {
		b := <-parsers
		defer func() { parsers <- b }()
		handOver := func() error {
			if returned := make(chan struct{}); ctx.Err() == nil {
				select {
				case parsed <- loan{b, returned}:
					<-returned
				case <-ctx.Done():
				}
			}
			return context.Cause(ctx)
		}
		for _, file := range files {
			if err := b.parseFile(file, replace, handOver); err != nil {
				return err
			}
		}
		return handOver()
	})
}

func (b *batchParser) parseFile(file backlogFile, replace bool, handOver func() error) error {
	defer b.Progress.Advance(file.Documents)
	var rows []int64
	for _, digits := range file.Rows {
		row, _ := strconv.ParseInt(digits, 10, 64) // they are integers in the ledger
		rows = append(rows, row)
	}
	unread := file.Documents
	err := b.raw.Read(file.RawFile, rows, func(d *parquet.Document) error {
		if unread--; replace {
			b.replaced = append(b.replaced, outdatedOf(d))
		}
		if b.parse(d); len(b.huge) > 0 { // its body is valid only during this call
			return handOver()
		}
		return nil
	})
	if errors.Is(err, parquet.ErrDamaged) {
		b.Warn(err)
		b.Counters.Add(Failed, unread)
		return nil
	}
	return err
}

// commitBatches stores many batches in each transaction. DuckDB then compresses
// full row groups straight into the file, where it would copy a small
// transaction's rows twice and log them. An interrupt keeps what has arrived.
func (p *Pipeline) commitBatches(ctx context.Context, parsed <-chan loan) error {
	const commitBytes = 512 << 20 // of rows: some seconds' work
	steady := context.WithoutCancel(ctx)
	for hasMore := true; hasMore; {
		var stored tally
		err := p.warehouse.Write(steady, func(tx *warehouse.Tx) error {
			for batch := range parsed {
				err := batch.parser.appendTo(steady, tx, &stored)
				if close(batch.returned); err != nil || stored.bytes >= commitBytes {
					return err
				}
			}
			hasMore = false
			return nil
		})
		if err != nil {
			return err
		}
		p.report(stored)
		if err := p.publisher.publishIfDue(ctx); err != nil {
			return err
		}
	}
	return nil
}

// reparse reads again the filings whose rows a changed parser, or a newer copy
// found in the raw store, has made void. It does so whatever the command selects.
func (p *Pipeline) reparse(ctx context.Context) error {
	if pending, err := warehouse.State(ctx, p.warehouse, warehouse.ReparsePending); err != nil || pending == "" {
		return err
	}
	if err := p.parseBacklog(ctx, Selection{}, &budget{}); err != nil {
		return err
	}
	return p.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return tx.SetState(ctx, warehouse.ReparsePending, "") })
}
