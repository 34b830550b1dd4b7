package etl

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// submissionsLoader fetches filers' submissions, each at most once in a run, and commits them in batches.
type submissionsLoader struct {
	*Pipeline
	failures     *failureLog
	force        bool
	loadedPages  map[schema.SubmissionsPage]bool // by earlier runs
	failedBefore map[table.ID]bool

	committing sync.Mutex // keeps batches in order
	mu         sync.Mutex
	filers     map[table.ID]*filer
	batch      *submissionsBatch
	began      time.Time
}

// filer is a CIK whose submissions this run has asked for.
type filer struct {
	done     chan struct{}
	isLoaded bool
	// The worklist may have been read before these reached the ledger.
	primaryDocuments map[string]string
}

func (f *filer) primaryDocument(ctx context.Context, accession string) string {
	select {
	case <-f.done:
		return f.primaryDocuments[accession]
	case <-ctx.Done():
		return ""
	}
}

func (r *run) newSubmissionsLoader(ctx context.Context, force bool) (*submissionsLoader, error) {
	l := &submissionsLoader{
		Pipeline: r.Pipeline, failures: r.failures, loadedPages: map[schema.SubmissionsPage]bool{},
		failedBefore: map[table.ID]bool{}, filers: map[table.ID]*filer{}, batch: newSubmissionsBatch(), began: time.Now(),
	}
	if !r.stages.Submissions {
		return l, nil
	}
	failed, err := warehouse.Values[table.ID](ctx, r.warehouse, "ledger/failed_ciks.sql", nil)
	for _, cik := range failed {
		l.failedBefore[cik] = true
	}
	return l, errors.Join(err, l.readLedger(ctx, force))
}

// readLedger notes which pages need no request.
func (l *submissionsLoader) readLedger(ctx context.Context, force bool) error {
	pages, err := warehouse.Select[schema.SubmissionsPage](ctx, l.warehouse, "ledger/submissions_pages.sql", nil)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.force = force
	for _, page := range pages {
		l.loadedPages[page] = !force
	}
	return err
}

func (l *submissionsLoader) hasPage(page schema.SubmissionsPage) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.loadedPages[page]
}

// loadNamed loads the submissions of companies that the user named, and commits them.
func (l *submissionsLoader) loadNamed(ctx context.Context, ciks []table.ID) error {
	err := l.request(ctx, func(ctx context.Context, enqueue queue) error { return l.ask(ctx, ciks, true, enqueue) })
	return cmp.Or(l.flush(ctx), l.failures.flush(ctx), err)
}

// ask queues a request for each filer.
func (l *submissionsLoader) ask(ctx context.Context, ciks []table.ID, areNamed bool, enqueue queue) error {
	l.Progress.Describe("submissions")
	l.Progress.Expect(int64(len(ciks)))
	for _, cik := range ciks {
		if !enqueue(func(ctx context.Context) error {
			defer l.Progress.Advance(1)
			_, err := l.need(ctx, cik, areNamed)
			return err
		}) {
			return context.Cause(ctx)
		}
	}
	return nil
}

// need loads a filer's submissions, unless another job has. It does not wait for that one.
func (l *submissionsLoader) need(ctx context.Context, cik table.ID, isNamed bool) (*filer, error) {
	l.mu.Lock()
	f, isClaimed := l.filers[cik]
	if !isClaimed {
		f = &filer{done: make(chan struct{})}
		l.filers[cik] = f
	} else if f.isLoaded {
		l.batch.markChecked(cik) // an index has listed a filing since
	}
	l.mu.Unlock()
	if isClaimed {
		return f, nil
	}

	err := l.fetch(ctx, cik, f)
	close(f.done)
	if err != nil {
		return f, l.failures.submissions(ctx, cik, isNamed, l.failedBefore[cik], err)
	}
	l.failures.success()
	l.Counters.Add(Submissions, 1)
	return f, l.flushIfDue(ctx)
}

// fetch adds what arrives to the batch. The filer stays due unless all its pages do.
func (l *submissionsLoader) fetch(ctx context.Context, cik table.ID, f *filer) error {
	s, err := edgar.GetSubmissions(ctx, l.Source, cik)
	if err != nil {
		return err
	}
	pages := slices.DeleteFunc(slices.Clone(s.Filings.Files), func(listed edgar.PageListing) bool { return l.hasPage(pageRow(cik, listed)) })
	older, err := l.fetchPages(ctx, pages)

	l.mu.Lock()
	defer l.mu.Unlock()
	add := func(list *edgar.FilingList) {
		for _, bad := range l.batch.addFilings(cik, list, err == nil) {
			l.Warn(bad)
		}
		f.notePrimaryDocuments(list)
	}
	l.batch.addEntity(s)
	add(&s.Filings.Recent)
	for i, list := range older {
		if list != nil {
			add(list)
			l.batch.addPage(pageRow(cik, pages[i]))
		}
	}
	if f.isLoaded = err == nil; f.isLoaded {
		l.batch.markChecked(cik)
	}
	return err
}

// fetchPages asks for pages side by side, since a bank has dozens. It leaves nil for each that has not arrived.
func (l *submissionsLoader) fetchPages(ctx context.Context, pages []edgar.PageListing) ([]*edgar.FilingList, error) {
	const atOnce = 8
	lists := make([]*edgar.FilingList, len(pages))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, page := range pages {
		group.Go(func() error {
			list, err := edgar.GetFilingList(ctx, l.Source, page)
			if err == nil {
				lists[i] = list
			}
			return err
		})
	}
	return lists, group.Wait()
}

func (f *filer) notePrimaryDocuments(list *edgar.FilingList) {
	for i, name := range list.PrimaryDocument {
		if forms.FamilyOf(list.Form[i]).Fetch == forms.PrimaryDocument {
			if f.primaryDocuments == nil {
				f.primaryDocuments = map[string]string{}
			}
			f.primaryDocuments[list.AccessionNumber[i]] = name
		}
	}
}

func (l *submissionsLoader) flushIfDue(ctx context.Context) error {
	l.mu.Lock()
	isDue := l.batch.rows.Bytes() >= batchBytes || time.Since(l.began) >= batchAge
	l.mu.Unlock()
	if !isDue {
		return nil
	}
	if err := l.flush(ctx); err != nil {
		return err
	}
	return l.publisher.publishIfDue(ctx)
}

// flush commits the batch, also after an interrupt. Other jobs go on filling the next.
func (l *submissionsLoader) flush(ctx context.Context) error {
	l.committing.Lock()
	defer l.committing.Unlock()
	l.mu.Lock()
	full := l.batch
	l.batch, l.began = newSubmissionsBatch(), time.Now()
	l.mu.Unlock()
	return full.commit(context.WithoutCancel(ctx), l.warehouse)
}
