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

// work does the windows' jobs, and returns once all that they fetched is committed.
func (r *run) work(ctx context.Context, s scope, spans windows) error {
	if r.estimate != nil {
		return r.estimateWindows(ctx, s, spans)
	}
	r.forecast = forecast{}
	// A new copy takes the old one's rows away, so it must bring its own.
	options := loadOptions{parse: r.stages.Parse || s.Force, isListed: true}
	err := r.load(ctx, options, func(ctx context.Context, into *loader) error {
		return inParallel(ctx, r.requestsAtOnce(), func(ctx context.Context, send func(job) bool) error {
			for w, err := range spans {
				if err == nil {
					err = r.workWindow(ctx, s, w, into, send)
				}
				if err != nil || r.budget.isSpent() {
					return err
				}
			}
			return nil
		}, func(ctx context.Context, j job) error { return r.do(ctx, j, into) })
	})
	r.Progress.Expect(-r.forecast.ahead)
	if r.forecast.ahead = 0; err == nil {
		err = r.loadDueFilers(ctx, 1)
	}
	return cmp.Or(r.submissions.flush(ctx), r.failures.flush(ctx), err)
}

func (r *run) workWindow(ctx context.Context, s scope, w window, into *loader, send func(job) bool) error {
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
	return r.loadDueFilers(ctx, mostWaiting)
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
