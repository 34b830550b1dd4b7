package etl

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Estimate is what a run would take.
type Estimate struct {
	Filings  int64   `json:"filings"` // that need work
	Requests int64   `json:"requests"`
	Bytes    int64   `json:"bytes"`
	Hours    float64 `json:"hours"`

	FeedDays           int64 `json:"feed_days"`
	SingleFilings      int64 `json:"single_filings"`
	SingleFilers       int64 `json:"single_filers"`
	SubmissionsArchive bool  `json:"submissions_archive"`
	// IsRough says that there were too many indexes or companies to read them all for an estimate.
	IsRough bool `json:"is_rough"`
}

// The usual sizes of single files as they are sent, and the speeds that have no limit to tell them.
const (
	usualFormBytes, usualOtherBytes, usualFilerBytes = 10e3, 400e3, 10e3
	folderRate, parseSpeed                           = 2000, 50e6
)

func (e *Estimate) add(requests, bytes int64, seconds float64) {
	e.Requests, e.Bytes, e.Hours = e.Requests+requests, e.Bytes+bytes, e.Hours+seconds/3600
}

func (e *Estimate) addSubmissionsArchive(c cost) {
	e.SubmissionsArchive = true
	e.add(1, c.bytes, c.seconds)
}

// repeat adds what was added between two earlier states.
func (e *Estimate) repeat(before, after Estimate) {
	e.Filings += after.Filings - before.Filings
	e.FeedDays += after.FeedDays - before.FeedDays
	e.SingleFilings += after.SingleFilings - before.SingleFilings
	e.add(after.Requests-before.Requests, after.Bytes-before.Bytes, 3600*(after.Hours-before.Hours))
	e.IsRough = true
}

// DryRun plans a run on a copy of the ledger in a temporary folder. It reads
// indexes and listings, and neither changes the data folder nor needs its lock.
func DryRun(ctx context.Context, config Config, s Selection, stages Stages) (e Estimate, err error) {
	scratch, err := os.MkdirTemp("", "edgaretl-")
	if err != nil {
		return e, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	w, err := warehouse.Open(ctx, warehouse.Folder(scratch))
	if err != nil {
		return e, err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	p := &Pipeline{Config: config, warehouse: w, startedAt: now()}
	p.Folder = w.Folder
	s, isEmpty, err := p.copyLedger(ctx, config.Folder, s)
	if err != nil || isEmpty {
		return e, err
	}
	r := p.newRun(s, stages)
	r.estimate = &e
	if err := r.start(ctx, s); err != nil || r.planner == nil {
		return e, err
	}
	e.SingleFilers += int64(len(r.due.ciks))
	r.estimateSingles(e.SingleFilers, e.SingleFilers*usualFilerBytes)
	r.estimateSingles(p.Source.Traffic()) // the run would ask for the same
	return e, nil
}

// copyLedger resolves a selection, and copies what the newest snapshot has of it.
func (p *Pipeline) copyLedger(ctx context.Context, from warehouse.Folder, s Selection) (_ Selection, isEmpty bool, err error) {
	path, err := filepath.EvalSymlinks(from.Link())
	if errors.Is(err, fs.ErrNotExist) {
		return p.resolve(ctx, p.warehouse, s)
	}
	snapshot, err := warehouse.OpenSnapshot(ctx, from)
	if err != nil {
		return s, false, err
	}
	s, isEmpty, err = p.resolve(ctx, snapshot, s)
	if err = errors.Join(err, snapshot.Close()); err != nil || isEmpty {
		return s, isEmpty, err
	}
	args := s.args()
	args["by_filing"] = []string{"filings", "documents", "processed_filings"}
	args["whole"] = []string{"followed_forms", "index_files", "deleted_filings", "fetch_failures", "feed_days", "submissions_pages"}
	args["states"] = []string{submissionsArchiveState, submissionsPendingState}
	if args["snapshot"], err = filepath.Abs(path); err != nil {
		return s, false, err
	}
	return s, false, p.warehouse.Log(ctx, func(tx *warehouse.Tx) error { return tx.Exec(ctx, "worklist/copy_ledger.sql", args) })
}

func (r *run) estimateSingles(requests, bytes int64) {
	rate := r.Source.Rate()
	if rate == 0 {
		rate = folderRate
	}
	r.estimate.add(requests, bytes, max(float64(requests)/rate, float64(bytes)/r.planner.bandwidth))
}

func (r *run) estimateBacklog(ctx context.Context, s Selection) error {
	files, err := r.backlog(ctx, s, &r.budget)
	for _, file := range files {
		r.estimate.Filings += file.Documents
		r.estimate.add(0, 0, float64(file.Bytes)/parseSpeed)
	}
	return err
}

// estimateNamedFilers reads a few companies' submissions, since only those list their filings.
func (r *run) estimateNamedFilers(ctx context.Context, ciks []table.ID, prefersArchive bool) error {
	const mostRead = 50
	if prefersArchive {
		if err := r.loadArchive(ctx); err != nil {
			return err
		}
	}
	if len(ciks) <= mostRead {
		return r.submissions.loadNamed(ctx, ciks)
	}
	if r.estimate.IsRough = true; !r.due.hasTriedArchive {
		r.estimate.SingleFilers += int64(len(ciks))
	}
	return nil
}

// estimateWindows is work for a dry run.
func (r *run) estimateWindows(ctx context.Context, s scope, spans windows) error {
	var before, after Estimate // the last window that was read
	for w, err := range spans {
		switch {
		case err != nil:
			return err
		case w.IsRevisit: // a run has done by then what the first visit counted
			return nil
		case w.IsUnread:
			r.estimate.repeat(before, after)
			r.budget.spent += after.Filings - before.Filings
		default:
			before = *r.estimate
			if err := r.estimateWindow(ctx, s, w); err != nil {
				return err
			}
			after = *r.estimate
		}
		if r.prefersArchive(ctx) {
			if err := r.loadArchive(ctx); err != nil {
				return err
			}
		}
		if r.estimate.SubmissionsArchive {
			r.due.dropArchived()
		}
		if r.budget.isSpent() {
			break
		}
	}
	return nil
}

func (r *run) estimateWindow(ctx context.Context, s scope, w window) error {
	plan, err := r.plan(ctx, s, w)
	if err != nil {
		return err
	}
	fromFeed := map[table.Date]bool{}
	for _, day := range plan.feedDays {
		if c := r.planner.costOf(ctx, edgar.FeedArchive(day.Day)); c.bytes > 0 {
			fromFeed[day.Day] = true
			r.estimate.FeedDays++
			r.estimate.add(1, c.bytes, c.seconds)
		}
	}
	r.estimate.Filings += plan.pending
	var requests, bytes int64
	for j, err := range r.jobs(ctx, plan, plan.pending) {
		if err != nil {
			return err
		}
		if j.NeedsDocument && !fromFeed[j.FilingDate] {
			if requests++; forms.FamilyOf(j.Form) == forms.Other {
				bytes += usualOtherBytes
			} else {
				bytes += usualFormBytes
			}
		}
	}
	r.estimate.SingleFilings += requests
	r.estimateSingles(requests, bytes)
	return nil
}
