package etl

import (
	"cmp"
	"context"
	"runtime"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/parquet"
)

// task is a request or a few, with what is done with their answers.
type task = func(context.Context) error

// queue hands a task to the workers, and reports whether they are still at work.
type queue = func(task) bool

// request does the tasks that produce queues, as many at once as hold the rate.
func (p *Pipeline) request(ctx context.Context, produce func(context.Context, queue) error) error {
	return inParallel(ctx, p.requestsAtOnce(), produce, func(ctx context.Context, do task) error { return do(ctx) })
}

// work does the windows' jobs, and returns once all that they fetched is committed.
func (r *run) work(ctx context.Context, s scope, spans windows) error {
	if r.estimate != nil {
		return r.estimateWindows(ctx, s, spans)
	}
	r.forecast = forecast{}
	// A new copy takes the old one's rows away, so it must bring its own.
	options := loadOptions{parse: r.stages.Parse || s.Force, isListed: true}
	err := r.load(ctx, options, func(ctx context.Context, into *loader) error {
		// Documents and filers share one queue, so that neither waits for the other's commit.
		return r.request(ctx, func(ctx context.Context, enqueue queue) error {
			for w, err := range spans {
				if err == nil {
					err = r.workWindow(ctx, s, w, into, enqueue)
				}
				if err != nil {
					return err
				} else if r.budget.isSpent() {
					break
				}
			}
			r.Progress.Expect(-r.forecast.ahead)
			r.forecast.ahead = 0
			return r.loadDueFilers(ctx, 1, enqueue)
		})
	})
	return cmp.Or(r.submissions.flush(ctx), r.failures.flush(ctx), err)
}

func (r *run) workWindow(ctx context.Context, s scope, w window, into *loader, enqueue queue) error {
	// More filers than this wait only where submissions.zip is not to be had.
	const mostWaiting = 5000
	plan, err := r.plan(ctx, s, w)
	if err != nil {
		return err
	}
	pageSize, usesFeed := r.pageSize(), len(plan.feedDays) > 0
	if usesFeed || !r.stages.Fetch {
		pageSize = plan.pending // an archive is read once, so it needs the whole list
	}
	send := func(j job) bool {
		return enqueue(func(ctx context.Context) error { return r.do(ctx, j, into) })
	}
	var held []job
	for j, err := range r.jobs(ctx, plan, pageSize) {
		switch {
		case err != nil:
			return err
		case usesFeed:
			held = append(held, j)
		case !send(j):
			return context.Cause(ctx)
		}
	}
	if err := r.workThroughFeed(ctx, plan.feedDays, held, into, send); err != nil {
		return err
	}
	return r.loadDueFilers(ctx, mostWaiting, enqueue)
}

// requestsAtOnce keeps the rate when an answer takes two seconds.
func (p *Pipeline) requestsAtOnce() int {
	if rate := p.Source.Rate(); rate > 0 {
		return min(2*int(rate)+4, 64)
	}
	return min(runtime.GOMAXPROCS(0), 8)
}

func (r *run) do(ctx context.Context, j job, into *loader) error {
	defer r.Progress.Advance(1)
	if !j.NeedsDocument || into.isDeleted(j.AccessionNumber) {
		r.Counters.Add(Skipped, 1)
		return nil
	}
	wantsPrimary := forms.FamilyOf(j.Form).Fetch == forms.PrimaryDocument
	for _, cik := range j.dueCIKs() {
		if wantsPrimary && j.PrimaryDocument == "" { // only a party's submissions name it
			filer, err := r.submissions.need(ctx, cik, false)
			if err != nil {
				return err
			}
			j.PrimaryDocument = filer.primaryDocument(ctx, j.AccessionNumber)
		}
	}

	request, isXML := edgar.PrimaryXML(j.CIK, j.AccessionNumber, j.PrimaryDocument)
	if isLastAttempt := j.Attempts >= maxAttempts-1; !wantsPrimary || !isXML || isLastAttempt {
		request = edgar.WholeSubmission(j.CIK, j.AccessionNumber)
	}
	file, err := r.Source.Get(ctx, request)
	if err != nil {
		return r.failures.document(ctx, j, err)
	}
	defer file.Release()
	r.failures.success()
	r.keep(j, file.Body, file.URL, into)
	return nil
}

// keep stores a job's document under the ledger's date and form, wherever it came from.
func (r *run) keep(j job, body []byte, url string, into *loader) {
	label := schema.Document{AccessionNumber: j.AccessionNumber, FilingDate: j.FilingDate, Form: j.Form, CIK: j.CIK, URL: url}
	if into.add(&parquet.Document{Document: label, Body: body}) {
		r.Counters.Add(Downloaded, 1)
	}
}
