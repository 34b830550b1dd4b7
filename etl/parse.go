package etl

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// batchParser parses documents into the rows of one commit. It is for one goroutine.
type batchParser struct {
	*Pipeline
	rows     table.Batch
	parser   *forms.Parser
	outcomes map[string]int64
	failures []error
}

func newBatchParser(p *Pipeline) *batchParser {
	b := &batchParser{Pipeline: p, outcomes: map[string]int64{}}
	b.parser = forms.NewParser(&b.rows)
	return b
}

func (b *batchParser) parse(d *parquet.Document) {
	outcome := b.parser.Parse(forms.Document{
		Filed: forms.Filed{AccessionNumber: d.AccessionNumber, FilingDate: d.FilingDate}, Form: d.Form, CIK: d.CIK, Body: d.Body,
	})
	if b.outcomes[outcome.Status]++; outcome.Status == forms.Failed {
		b.failures = append(b.failures, fmt.Errorf("filing %s: %s", d.AccessionNumber, outcome.Error))
	}
}

// commit stores the rows, with their done-marks among them, in one transaction with what prepare does.
func (b *batchParser) commit(ctx context.Context, prepare func(*warehouse.Tx) error) error {
	err := b.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := prepare(tx); err != nil {
			return err
		}
		return tx.Append(ctx, b.rows.Records()...)
	})
	if err == nil {
		b.Counters.Add(Parsed, b.outcomes[forms.Parsed])
		b.Counters.Add(Unsupported, b.outcomes[forms.Unsupported])
		b.Counters.Add(Failed, b.outcomes[forms.Failed])
		for _, failure := range b.failures {
			b.Warn(failure)
		}
	}
	b.parser.Reset()
	clear(b.outcomes)
	b.failures = nil
	return err
}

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
	var commits [][]backlogFile
	var bytes int64
	for _, file := range files {
		// Bodies are not held here, so a commit can cover more of them than one of the loader.
		if len(commits) == 0 || bytes >= 2*batchBytes {
			commits, bytes = append(commits, nil), 0
		}
		commits[len(commits)-1], bytes = append(commits[len(commits)-1], file), bytes+file.Bytes
		p.Progress.Expect(file.Documents)
	}

	parsers := make(chan *batchParser, parseWorkers())
	for range cap(parsers) {
		parsers <- newBatchParser(p)
	}
	return inParallel(ctx, cap(parsers), sendAll(commits), func(ctx context.Context, files []backlogFile) error {
		parser := <-parsers
		defer func() { parsers <- parser }()
		if err := parser.parseFiles(ctx, files, s.Force); err != nil {
			return err
		}
		return p.publisher.publishIfDue(ctx)
	})
}

// outdated is a filing whose parsed rows are to go.
type outdated struct {
	forms.Filed
	Form string
}

func (b *batchParser) parseFiles(ctx context.Context, files []backlogFile, replace bool) error {
	var replaced []outdated
	for _, file := range files {
		var rows []int64
		for _, digits := range file.Rows {
			row, _ := strconv.ParseInt(digits, 10, 64) // they are integers in the ledger
			rows = append(rows, row)
		}
		unread := file.Documents
		err := b.raw.Read(file.RawFile, rows, func(d *parquet.Document) error {
			unread--
			b.parse(d)
			if replace {
				replaced = append(replaced, outdated{forms.Filed{AccessionNumber: d.AccessionNumber, FilingDate: d.FilingDate}, d.Form})
			}
			return nil
		})
		if errors.Is(err, parquet.ErrDamaged) {
			b.Warn(err)
			b.Counters.Add(Failed, unread)
		}
		b.Progress.Advance(file.Documents)
	}
	return b.commit(ctx, func(tx *warehouse.Tx) error {
		if !replace {
			return nil
		}
		if err := tx.Stage(ctx, "outdated", table.RecordOf(replaced...)); err != nil {
			return err
		}
		return forgetOutdated(ctx, tx)
	})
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
