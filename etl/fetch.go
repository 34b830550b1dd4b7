package etl

import (
	"context"
	"errors"
	"runtime"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/parquet"
)

// work runs the worklist's jobs, and returns once all that they fetched is committed.
func (r *run) work(ctx context.Context, s scope, spans windows) error {
	// A new copy takes the old one's rows away, so it must bring its own.
	options := loadOptions{parse: r.stages.Parse || s.Force, isListed: true}
	err := r.load(ctx, options, func(ctx context.Context, into *loader) error {
		return inParallel(ctx, r.requestsAtOnce(), func(ctx context.Context, send func(job) bool) error {
			for page, err := range r.worklist(ctx, s, spans) {
				if err != nil {
					return err
				}
				for j := range table.Rows[job](page) {
					if !send(j) {
						return nil
					}
				}
			}
			return nil
		}, func(ctx context.Context, j job) error { return r.do(ctx, j, into) })
	})
	return errors.Join(err, r.submissions.flush(ctx), r.failures.flush(ctx))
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
	wantsPrimary := j.NeedsDocument && forms.FamilyOf(j.Form).Fetch == forms.PrimaryDocument
	for _, digits := range j.DueCIKs {
		var cik table.ID
		if err := cik.Parse(digits); err != nil {
			return err
		}
		filer, err := r.submissions.need(ctx, cik, false)
		if err != nil {
			return err
		}
		if wantsPrimary && j.PrimaryDocument == "" {
			j.PrimaryDocument = filer.primaryDocument(ctx, j.AccessionNumber)
		}
	}
	if !j.NeedsDocument {
		r.Counters.Add(Skipped, 1)
		return nil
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
	into.add(&parquet.Document{Body: file.Body, Document: schema.Document{
		AccessionNumber: j.AccessionNumber, FilingDate: j.FilingDate, Form: j.Form, CIK: j.CIK, URL: file.URL,
	}})
	r.Counters.Add(Downloaded, 1)
	return nil
}
