package etl

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// dueFilers are the filers whose submissions wait, so that documents need not,
// and until it is known whether they are enough to be worth submissions.zip.
type dueFilers struct {
	ciks map[table.ID]bool // true if the archive should have what is new of it
	// The archive adds to the warehouse for filing dates after the first of these, up to the second.
	archived, archivable table.Date
	hasTriedArchive      bool
}

func (p *Pipeline) newDueFilers(ctx context.Context, force bool) (*dueFilers, error) {
	// A day's filings are in the archive from about 03:00 Eastern on the next.
	const nightlyLag = 32 * time.Hour
	due := &dueFilers{ciks: map[table.ID]bool{}, archivable: table.DateOf(p.startedAt.Add(-nightlyLag))}
	archived, err := warehouse.State(ctx, p.warehouse, submissionsArchiveState)
	if !force {
		due.archived = dayOf(archived)
	}
	return due, err
}

func (d *dueFilers) add(j job) {
	for _, cik := range j.dueCIKs() {
		d.ciks[cik] = d.ciks[cik] || d.archived < j.FilingDate && j.FilingDate <= d.archivable
	}
}

func (d *dueFilers) dropArchived() {
	maps.DeleteFunc(d.ciks, func(_ table.ID, isInArchive bool) bool { return isInArchive })
}

func (r *run) prefersArchive(ctx context.Context) bool {
	var requests int64
	for _, isInArchive := range r.due.ciks {
		if isInArchive {
			requests++
		}
	}
	return !r.due.hasTriedArchive && r.planner.prefers(ctx, edgar.SubmissionsArchive, requests)
}

// loadDueFilers loads the filers that wait, if the archive pays by now or at least so many do.
func (r *run) loadDueFilers(ctx context.Context, atLeast int, enqueue queue) (err error) {
	prefersArchive := r.prefersArchive(ctx)
	if !prefersArchive && len(r.due.ciks) < atLeast {
		return nil
	}
	ciks := slices.Sorted(maps.Keys(r.due.ciks))
	clear(r.due.ciks)
	if prefersArchive {
		if ciks, err = r.tryArchive(ctx, ciks); err != nil {
			return err
		}
	}
	return r.submissions.ask(ctx, ciks, false, enqueue)
}

// loadNamedFilers loads the submissions of companies that the user named, due or not.
func (r *run) loadNamedFilers(ctx context.Context, ciks []table.ID) (err error) {
	prefersArchive := !r.due.hasTriedArchive && r.planner.prefers(ctx, edgar.SubmissionsArchive, int64(len(ciks)))
	if r.estimate != nil {
		return r.estimateNamedFilers(ctx, ciks, prefersArchive)
	}
	if prefersArchive {
		if ciks, err = r.tryArchive(ctx, ciks); err != nil {
			return err
		}
	} else if r.due.hasTriedArchive {
		if ciks, err = r.stillDue(ctx, ciks); err != nil {
			return err
		}
	}
	return r.submissions.loadNamed(ctx, ciks)
}

// resumeArchive loads submissions.zip again if an earlier run stopped halfway through it.
func (r *run) resumeArchive(ctx context.Context) error {
	if !r.stages.Submissions || r.planner.via == ViaSingle {
		return nil
	}
	pending, err := warehouse.State(ctx, r.warehouse, submissionsPendingState)
	if err == nil && pending != "" {
		_, err = r.tryArchive(ctx, nil)
	}
	return err
}

// tryArchive loads submissions.zip, and returns the filers that need a request all the same.
func (r *run) tryArchive(ctx context.Context, ciks []table.ID) ([]table.ID, error) {
	err := r.loadArchive(ctx)
	if _, isBad := errors.AsType[badFile](err); isBad && !endsRun(ctx, err) {
		r.Warn(fmt.Errorf("fetching submissions singly: %w", err))
		return ciks, nil
	} else if err != nil {
		return nil, err
	}
	return r.stillDue(ctx, ciks)
}

func (r *run) stillDue(ctx context.Context, ciks []table.ID) ([]table.ID, error) {
	return warehouse.Values[table.ID](ctx, r.warehouse, "worklist/due_ciks.sql", warehouse.Args{"ciks": integers(ciks)})
}

// loadArchive loads the submissions of all of EDGAR.
func (r *run) loadArchive(ctx context.Context) error {
	r.due.hasTriedArchive = true
	if r.estimate != nil {
		r.estimate.addSubmissionsArchive(r.planner.costOf(ctx, edgar.SubmissionsArchive))
		return nil
	}
	// What was fetched singly goes in first, since a batch must not follow a newer one.
	if err := r.submissions.flush(ctx); err != nil {
		return err
	}
	r.Progress.Begin("download")
	defer func() {
		r.Progress.Begin(r.stages.name())
		r.Progress.Expect(r.forecast.ahead)
	}()
	file, err := r.download(ctx, edgar.SubmissionsArchive.Path)
	if err != nil {
		return badFile{err}
	}
	if err = r.loadSubmissionsZip(ctx, file, true); ctx.Err() != nil {
		return context.Cause(ctx) // the next run finds the download
	} else if err == nil {
		err = r.submissions.readLedger(ctx, false)
	}
	return errors.Join(err, r.discardDownload(file))
}
