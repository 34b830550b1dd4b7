package etl

import (
	"context"
	"fmt"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Via says whether to download with a request for each file, or in archives.
type Via string

// The values of --via. The zero Via is auto too.
const (
	ViaAuto   Via = "auto" // whichever should be quicker
	ViaSingle Via = "single"
	ViaBulk   Via = "bulk"
)

const (
	// The bytes a second that a download is taken to have, until a big one has been timed.
	usualBandwidth = 20e6
	// The bytes of submissions.zip that load in a second.
	zipLoadSpeed = 5e6
	// An archive must save this many requests and seconds. Single files say more:
	// a .txt has the acceptance time, and a filer's JSON is newer than the night's.
	fewestSaved, leastSaving = 12, 0.5
)

// planner chooses between an archive and single requests by estimated time.
type planner struct {
	*Pipeline
	via       Via
	catalog   edgar.Catalog
	bandwidth float64
}

func (p *Pipeline) newPlanner(s Selection) *planner {
	via := s.Via
	// A folder has no rate limit to get past.
	isSmall := len(s.CIKs) == 1 || s.Limit > 0 && s.Limit < fewestSaved
	if via != ViaBulk && (isSmall || p.Source.Rate() == 0) {
		via = ViaSingle
	}
	return &planner{Pipeline: p, via: via, catalog: edgar.Catalog{Source: p.Source}, bandwidth: usualBandwidth}
}

// cost is an archive's size, and the seconds that it takes to download and to load.
type cost struct {
	bytes   int64
	seconds float64
}

func (p *planner) costOf(ctx context.Context, archive edgar.Archive) cost {
	size, err := p.catalog.Size(ctx, archive)
	if err != nil && ctx.Err() == nil {
		p.Warn(fmt.Errorf("going by the usual size of an archive: %w", err))
	}
	c := cost{size, float64(size) / p.bandwidth}
	if archive == edgar.SubmissionsArchive {
		c.seconds += float64(size) / zipLoadSpeed // a Feed archive loads as it arrives
	}
	return c
}

// prefers reports whether an archive is to take the place of so many requests.
func (p *planner) prefers(ctx context.Context, archive edgar.Archive, requests int64) bool {
	switch {
	case requests == 0 || p.via == ViaSingle:
		return false
	case p.via == ViaBulk:
		return true
	}
	singly := float64(requests) / p.Source.Rate()
	if requests < fewestSaved || singly < leastSaving {
		return false
	}
	c := p.costOf(ctx, archive)
	return c.bytes > 0 && c.seconds+leastSaving < singly
}

// timed notes how fast a download went.
func (p *planner) timed(bytes int64, took time.Duration) {
	const enough = 50e6
	if bytes >= enough {
		p.bandwidth = float64(bytes) / took.Seconds()
	}
}

// dayWork is what the selected filings of one day need.
type dayWork struct {
	Day              table.Date
	Matched, Pending int64
	Documents        int64 // that the day's archive could give
	// IsUnfinished marks a day whose archive an earlier run began. Its notices are yet to be read.
	IsUnfinished bool
}

// windowPlan is how a window's work is to be done.
type windowPlan struct {
	args     warehouse.Args
	pending  int64     // filings that need work, as far as the limit allows
	feedDays []dayWork // newest first
}

// plan counts a window's work, and chooses the days to take from the Feed.
func (r *run) plan(ctx context.Context, s scope, w window) (windowPlan, error) {
	plan := windowPlan{args: r.worklistArgs(s, w)}
	days, err := warehouse.Select[dayWork](ctx, r.warehouse, "worklist/count.sql", plan.args)
	if err != nil {
		return plan, err
	}
	takesWholeDays := s.Limit == 0 && len(s.CIKs)+len(s.Accessions) == 0
	for _, day := range days {
		if !w.IsRevisit {
			r.Counters.Add(Matched, day.Matched-day.Pending)
			r.Counters.Add(Skipped, day.Matched-day.Pending)
		}
		allowed := r.budget.allow(plan.pending+day.Pending) - plan.pending
		plan.pending += allowed
		day.Documents, day.IsUnfinished = min(day.Documents, allowed), day.IsUnfinished && takesWholeDays
		// What is left for a revisit was released late, so the archive of its date lacks it.
		if r.stages.Fetch && !w.IsRevisit && r.prefersFeed(ctx, day) {
			plan.feedDays = append(plan.feedDays, day)
		}
	}
	if w.Size == 0 && len(days) > 0 { // an index's window is measured in days
		w.Size, w.SizeAfter = int64(days[0].Day-w.First+1), int64(w.First-max(s.From, s.listedSince, edgar.FirstQuarter.First()))
	}
	r.Progress.Describe(fmt.Sprintf("%s to %s", w.First, w.Last))
	r.Progress.Expect(plan.pending + r.forecast.revise(plan.pending, w, r.budget))
	return plan, nil
}

func (r *run) prefersFeed(ctx context.Context, day dayWork) bool {
	return day.IsUnfinished && r.planner.via != ViaSingle || r.planner.prefers(ctx, edgar.FeedArchive(day.Day), day.Documents)
}

// forecast guesses the work in the windows to come from those that had any.
type forecast struct{ pending, size, ahead int64 }

// revise takes a window's work, and returns by how much the guess has changed.
func (f *forecast) revise(pending int64, w window, limit budget) int64 {
	if pending > 0 {
		f.pending, f.size = f.pending+pending, f.size+w.Size
	}
	before := f.ahead
	f.ahead = limit.allow(pending+f.pending*max(w.SizeAfter, 0)/max(f.size, 1)) - pending
	return f.ahead - before
}
