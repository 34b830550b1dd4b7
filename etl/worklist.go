package etl

import (
	"context"
	"fmt"
	"iter"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// job is a selected filing that needs work: a row of the worklist.
type job struct {
	AccessionNumber string
	FilingDate      table.Date
	Form            string
	CIK             table.ID
	PrimaryDocument string
	NeedsDocument   bool
	DueCIKs         []string `col:"due_ciks"` // the parties whose submissions have yet to be loaded for it
	Attempts        int64    // earlier runs in which its download failed
}

// maxAttempts is how many runs ask for a file that the source says it lacks.
const maxAttempts = 3

func (s scope) args() warehouse.Args {
	args := s.Selection.args()
	args["listed_since"] = s.listedSince
	return args
}

// worklistArgs returns the arguments of worklist/needs.sql for a window.
func (r *run) worklistArgs(s scope, w window) warehouse.Args {
	args := s.args()
	args["from"], args["to"] = w.First, w.Last
	args["started_at"], args["max_attempts"] = r.startedAt, maxAttempts
	// `index` alone counts the filings that `fetch` would take, to know when it has enough.
	args["wants_documents"] = r.stages.Fetch || !r.stages.Submissions
	args["wants_submissions"], args["force_submissions"] = r.stages.Submissions, r.submissions.force
	return args
}

// pageSize keeps a page to about half a minute of requests. Each costs a scan of its window.
func (r *run) pageSize() int64 {
	const fewest, most = 256, 16384
	if rate := r.Source.Rate(); rate > 0 {
		return min(max(int64(30*rate), fewest), most)
	}
	return most
}

// worklist yields the jobs of each window as Arrow pages, newest first, until
// the limit is spent. A page is read only when the one before has been taken.
func (r *run) worklist(ctx context.Context, s scope, spans windows) iter.Seq2[table.Record, error] {
	return lazily(func(yield func(table.Record) bool) error {
		for w, err := range spans {
			if err != nil {
				return err
			}
			if more, err := r.scanWindow(ctx, s, w, yield); err != nil || !more || r.budget.isSpent() {
				return err
			}
		}
		return nil
	})
}

func (r *run) scanWindow(ctx context.Context, s scope, w window, yield func(table.Record) bool) (more bool, err error) {
	args := r.worklistArgs(s, w)
	count, err := warehouse.First[struct{ Matched, Pending int64 }](ctx, r.warehouse, "worklist/count.sql", args)
	if err != nil {
		return false, err
	}
	if !w.IsRevisit {
		r.Counters.Add(Matched, count.Matched-count.Pending)
		r.Counters.Add(Skipped, count.Matched-count.Pending)
	}
	r.Progress.Describe(fmt.Sprintf("%s to %s", w.First, w.Last))
	pending := r.budget.allow(count.Pending)
	if !r.stages.Fetch && !r.stages.Submissions {
		r.budget.spent += pending
		r.Counters.Add(Matched, pending)
		return true, nil
	}
	r.Progress.Expect(pending)

	for args["before"] = "~"; pending > 0; { // "~" sorts after every accession
		size := min(pending, r.pageSize())
		args["size"] = size
		page, err := warehouse.Scan[job](ctx, r.warehouse, "worklist/page.sql", args)
		if err != nil {
			return false, err
		}
		r.budget.spent += page.NumRows()
		r.Counters.Add(Matched, page.NumRows())
		if !yield(page) {
			return false, nil
		}
		if pending -= size; page.NumRows() < size {
			// Submissions loaded since the count have done the rest.
			r.Progress.Expect(page.NumRows() - size - pending)
			break
		}
		for last := range table.Rows[job](table.Record{Table: page.Table, RecordBatch: page.NewSlice(size-1, size)}) {
			args["to"], args["before"] = last.FilingDate, last.AccessionNumber
		}
	}
	return true, nil
}
