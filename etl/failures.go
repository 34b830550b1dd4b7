package etl

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// outage is how many downloads in a row may fail before the source is taken to be down.
const outage = 25

// failureLog records the downloads that fail, each of which costs only its own filing or filer.
type failureLog struct {
	*Pipeline
	inARow atomic.Int64

	mu   sync.Mutex
	rows []schema.FetchFailure
}

func (f *failureLog) success() { f.inARow.Store(0) }

// endsRun reports whether an error is about the run, not about one file.
func endsRun(ctx context.Context, err error) bool {
	return ctx.Err() != nil || errors.Is(err, edgar.ErrUserAgent)
}

// document returns an error only if the run must end.
func (f *failureLog) document(ctx context.Context, j job, cause error) error {
	if endsRun(ctx, cause) {
		return cause
	}
	f.Warn(fmt.Errorf("filing %s: %w", j.AccessionNumber, cause))
	if j.Attempts > 0 {
		f.Counters.Add(StillFailing, 1)
	} else {
		f.Counters.Add(Failed, 1)
	}
	if err := f.record(ctx, schema.FetchFailure{AccessionNumber: j.AccessionNumber}, cause); err != nil || j.Attempts > 0 {
		return err
	}
	return f.checkOutage(cause)
}

// submissions is document for a filer's submissions. Indexes name CIKs that
// have none, so that counts as a failure only for one that the user named.
func (f *failureLog) submissions(ctx context.Context, cik table.ID, isNamed, hasFailedBefore bool, cause error) error {
	if endsRun(ctx, cause) {
		return cause
	}
	f.Warn(fmt.Errorf("submissions of CIK %d: %w", cik, cause))
	if isNamed || !hasFailedBefore && !edgar.IsPermanent(cause) {
		f.Counters.Add(Failed, 1)
	} else if hasFailedBefore {
		f.Counters.Add(StillFailing, 1)
	}
	if err := f.record(ctx, schema.FetchFailure{CIK: cik}, cause); err != nil || hasFailedBefore {
		return err
	}
	return f.checkOutage(cause)
}

func (f *failureLog) checkOutage(cause error) error {
	if !edgar.IsPermanent(cause) && f.inARow.Add(1) == outage {
		return fmt.Errorf("%d downloads failed in a row, so the source seems to be down; the last: %w", outage, cause)
	}
	return nil
}

func (f *failureLog) record(ctx context.Context, row schema.FetchFailure, cause error) error {
	const mostHeld = 10_000
	row.Error, row.IsPermanent, row.Attempts, row.FailedAt = cause.Error(), edgar.IsPermanent(cause), 1, now()
	f.mu.Lock()
	f.rows = append(f.rows, row)
	isFull := len(f.rows) >= mostHeld
	f.mu.Unlock()
	if isFull {
		return f.flush(ctx)
	}
	return nil
}

func (f *failureLog) flush(ctx context.Context) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.rows) == 0 {
		return nil
	}
	ctx, failures := context.WithoutCancel(ctx), table.RecordOf(f.rows...)
	f.rows = nil
	run := func(file string) func(*warehouse.Tx) error {
		return func(tx *warehouse.Tx) error {
			if err := tx.Stage(ctx, "failures", failures); err != nil {
				return err
			}
			return tx.Exec(ctx, file, nil)
		}
	}
	// That a failure has happened again is not worth a snapshot.
	if err := f.warehouse.Log(ctx, run("ledger/repeat_failures.sql")); err != nil {
		return err
	}
	return f.warehouse.Write(ctx, run("ledger/add_failures.sql"))
}
