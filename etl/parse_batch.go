package etl

import (
	"context"
	"fmt"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// hugeBytes is the size from which a document's rows go to the warehouse as they are read.
const hugeBytes = 16 << 20

// batchParser parses documents into rows, with their done-marks among them. It is for one goroutine.
type batchParser struct {
	*Pipeline
	rows     table.Batch
	parser   *forms.Parser
	outcomes []forms.Outcome
	huge     []*parquet.Document // parsed only once there is a transaction to take their rows
	replaced []outdated
}

func newBatchParser(p *Pipeline) *batchParser {
	b := &batchParser{Pipeline: p}
	b.parser = forms.NewParser(&b.rows)
	return b
}

func (b *batchParser) parse(d *parquet.Document) {
	if len(d.Body) >= hugeBytes {
		b.huge = append(b.huge, d)
	} else {
		b.outcomes = append(b.outcomes, b.parser.Parse(documentOf(d)))
	}
}

func documentOf(d *parquet.Document) forms.Document {
	return forms.Document{
		AccessionNumber: d.AccessionNumber, FilingDate: d.FilingDate, Form: d.Form, CIK: d.CIK, Body: d.Body,
	}
}

// commit stores the batch in one transaction with what prepare does.
func (b *batchParser) commit(ctx context.Context, prepare func(*warehouse.Tx) error) error {
	var stored tally
	err := b.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := prepare(tx); err != nil {
			return err
		}
		return b.appendTo(ctx, tx, &stored)
	})
	if err == nil {
		b.report(stored)
	}
	return err
}

// appendTo moves the batch into a transaction.
func (b *batchParser) appendTo(ctx context.Context, tx *warehouse.Tx, stored *tally) error {
	defer func() {
		b.parser.Reset()
		b.outcomes, b.huge, b.replaced = b.outcomes[:0], nil, nil
	}()
	if err := forget(ctx, tx, b.replaced...); err != nil {
		return err
	}
	for _, d := range b.huge {
		if err := b.stream(ctx, tx, d); err != nil {
			return err
		}
		stored.bytes += len(d.Body)
	}
	stored.add(b.outcomes, b.rows.Bytes())
	return tx.Append(ctx, b.rows.Records()...)
}

func (b *batchParser) stream(ctx context.Context, tx *warehouse.Tx, d *parquet.Document) (err error) {
	outcome := b.parser.Stream(documentOf(d), func(records []table.Record) {
		if err == nil {
			err = tx.Append(ctx, records...)
		}
	})
	if b.outcomes = append(b.outcomes, outcome); err == nil && outcome.Status == forms.Failed {
		return forget(ctx, tx, outdatedOf(d))
	}
	return err
}

// outdated is a filing whose parsed rows are to go.
type outdated struct {
	forms.Filed
	Form string
}

func outdatedOf(d *parquet.Document) outdated { return outdated{documentOf(d).Filed, d.Form} }

func forget(ctx context.Context, tx *warehouse.Tx, filings ...outdated) error {
	if len(filings) == 0 {
		return nil
	}
	if err := tx.Stage(ctx, "outdated", table.RecordOf(filings...)); err != nil {
		return err
	}
	return forgetOutdated(ctx, tx)
}

// tally is what one transaction holds.
type tally struct {
	bytes               int
	parsed, unsupported int64
	failures            []error
}

func (t *tally) add(outcomes []forms.Outcome, bytes int) {
	t.bytes += bytes
	for _, outcome := range outcomes {
		switch outcome.Status {
		case forms.Parsed:
			t.parsed++
		case forms.Unsupported:
			t.unsupported++
		default:
			t.failures = append(t.failures, fmt.Errorf("filing %s: %s", outcome.AccessionNumber, outcome.Error))
		}
	}
}

// report counts a transaction's filings once it is committed.
func (p *Pipeline) report(t tally) {
	p.Counters.Add(Parsed, t.parsed)
	p.Counters.Add(Unsupported, t.unsupported)
	p.Counters.Add(Failed, int64(len(t.failures)))
	for _, failure := range t.failures {
		p.Warn(failure)
	}
}
