package etl

import (
	"context"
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

func (j *job) dueCIKs() []table.ID {
	ciks := make([]table.ID, len(j.DueCIKs))
	for i, digits := range j.DueCIKs {
		_ = ciks[i].Parse(digits) // they are integers in the ledger
	}
	return ciks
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

// worklist yields a window's jobs as Arrow pages, newest first. A page is read only when the one before has been taken.
func (r *run) worklist(ctx context.Context, plan windowPlan, pageSize int64) iter.Seq2[table.Record, error] {
	return lazily(func(yield func(table.Record) bool) error {
		args, pending := plan.args, plan.pending
		if !r.stages.Fetch && !r.stages.Submissions {
			r.budget.spent += pending
			r.Counters.Add(Matched, pending)
			return nil
		}
		for args["before"] = "~"; pending > 0; { // "~" sorts after every accession
			size := min(pending, pageSize)
			args["size"] = size
			page, err := warehouse.Scan[job](ctx, r.warehouse, "worklist/page.sql", args)
			if err != nil {
				return err
			}
			r.budget.spent += page.NumRows()
			r.Counters.Add(Matched, page.NumRows())
			if !yield(page) {
				break
			}
			if pending -= page.NumRows(); page.NumRows() < size {
				// Submissions loaded, or deletions read, since the count have done the rest.
				r.Counters.Add(Matched, pending)
				r.Counters.Add(Skipped, pending)
				r.Progress.Advance(pending)
				break
			}
			for last := range table.Rows[job](table.Record{Table: page.Table, RecordBatch: page.NewSlice(size-1, size)}) {
				args["to"], args["before"] = last.FilingDate, last.AccessionNumber
			}
		}
		return nil
	})
}

// jobs yields the rows of the worklist, and notes their filers as due.
func (r *run) jobs(ctx context.Context, plan windowPlan, pageSize int64) iter.Seq2[job, error] {
	return lazily(func(yield func(job) bool) error {
		for page, err := range r.worklist(ctx, plan, pageSize) {
			if err != nil {
				return err
			}
			for j := range table.Rows[job](page) {
				if r.due.add(j); !yield(j) {
					return nil
				}
			}
		}
		return nil
	})
}
