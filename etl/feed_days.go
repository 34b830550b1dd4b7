package etl

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/klauspost/compress/gzip"

	"edgaretl/etl/edgar"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// workThroughFeed does a window's jobs, newest first: from the archives of the
// planned days, and singly those of other days and those that the Feed lacks.
func (r *run) workThroughFeed(ctx context.Context, days []dayWork, jobs []job, into *loader, send func(job) bool) error {
	// A filing that was released late is in a later day's archive, so each is searched for all.
	wanted := map[string]*job{}
	for i := range jobs {
		if jobs[i].NeedsDocument {
			wanted[jobs[i].AccessionNumber] = &jobs[i]
		}
	}
	sendAfter := func(day table.Date) {
		for ; len(jobs) > 0 && jobs[0].FilingDate > day; jobs = jobs[1:] {
			if j := jobs[0]; !j.NeedsDocument || wanted[j.AccessionNumber] != nil {
				delete(wanted, j.AccessionNumber)
				send(j)
			}
		}
	}
	for _, day := range days {
		sendAfter(day.Day)
		if !r.prefersFeed(ctx, day) { // the archives so far have come more slowly than planned
			continue
		}
		if err := r.readFeedDay(ctx, day.Day, wanted, into); err != nil {
			return err
		}
	}
	sendAfter(0)
	return context.Cause(ctx)
}

// readFeedDay stores the wanted filings that a day's archive has, and takes
// them off the list. An archive that fails costs nothing but time.
func (r *run) readFeedDay(ctx context.Context, day table.Date, wanted map[string]*job, into *loader) error {
	goSingly := func(cause error) error {
		if endsRun(ctx, cause) {
			return cause
		}
		r.Warn(fmt.Errorf("fetching the filings of %s singly: %w", day, cause))
		return nil
	}
	r.Progress.Describe("the Feed of " + day.String())
	began := time.Now()
	stream, err := r.Source.Open(ctx, edgar.FeedArchive(day).Path, edgar.Bookmark{})
	if err != nil {
		return goSingly(err)
	}
	defer stream.Close()
	if err := r.markFeedDay(ctx, day, false); err != nil {
		return err
	}
	feed := feedReader{into: into, onBadMember: r.Warn, wanted: func(h *sgml.Header) bool { return wanted[h.Accession] != nil }}
	feed.take = func(h *sgml.Header, body []byte, url string) error {
		if err := sgml.Check(body); err != nil {
			return fmt.Errorf("%w: %w", errBadSubmission, err)
		}
		r.keep(*wanted[h.Accession], body, url, into)
		delete(wanted, h.Accession)
		r.Progress.Advance(1)
		return nil
	}
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(stream, 1<<20))
	if err = inArchive(stream.URL, err); err == nil {
		err = feed.read(ctx, unzipped, stream.URL)
	}
	if err != nil {
		return errors.Join(goSingly(err), into.commit())
	}
	r.planner.timed(stream.Offset, time.Since(began))
	if err := into.commit(); err != nil {
		return err
	}
	r.Counters.Add(FeedDays, 1)
	return r.markFeedDay(context.WithoutCancel(ctx), day, true)
}

func (r *run) markFeedDay(ctx context.Context, day table.Date, isComplete bool) error {
	return r.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		return tx.Exec(ctx, "feed/mark_day.sql", warehouse.Args{"day": day, "is_complete": isComplete})
	})
}
