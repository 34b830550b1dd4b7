package etl

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// window is a span of filing dates whose filings are in the ledger.
type window struct {
	First, Last table.Date
	// IsRevisit marks dates that the run has counted before.
	IsRevisit bool
	// IsUnread marks a quarter whose index a dry run has left out.
	IsUnread bool
	// Size and SizeAfter, where they are known, are its rows and those of the windows to come.
	Size, SizeAfter int64
}

// windows come newest first, and each is prepared only when it is asked for.
type windows = iter.Seq2[window, error]

// lazily turns a function that yields until it is told to stop, or fails, into an iterator.
func lazily[T any](produce func(yield func(T) bool) error) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if err := produce(func(value T) bool { return yield(value, nil) }); err != nil {
			var none T
			yield(none, err)
		}
	}
}

// ledgerWindows covers the filings that are known already.
func (p *Pipeline) ledgerWindows(ctx context.Context, s scope, isFirstVisit bool) windows {
	const rowsPerWindow = 200_000
	return lazily(func(yield func(window) bool) error {
		args := s.args()
		args["rows"] = rowsPerWindow
		spans, err := warehouse.Select[window](ctx, p.warehouse, "worklist/windows.sql", args)
		for _, w := range spans {
			if w.IsRevisit = !isFirstVisit; !yield(w) {
				break
			}
		}
		return err
	})
}

// lateForms are released long after their date, so the daily index of that date lacks them.
var lateForms = []string{AllForms, "CORRESP", "UPLOAD", "EFFECT", "DRS", "DRSLTR", "DOS", "DOSLTR"}

// rangeWindows loads the indexes for the selection's dates.
func (l *indexLoader) rangeWindows(ctx context.Context, s Selection) windows {
	// A quarter's index, gzipped, costs about as much as this many days of daily ones.
	const mostDays = 8
	return lazily(func(yield func(window) bool) error {
		newest, err := l.newestDay(ctx)
		if err != nil {
			return err
		}
		first, last := max(s.From, edgar.FirstQuarter.First()), min(cmp.Or(s.To, lastDate), edgar.QuarterOf(newest).Last())
		isShort := min(last, newest)-first < mostDays && !slices.ContainsFunc(s.Forms, func(f string) bool { return slices.Contains(lateForms, f) })
		// A closed quarter's index learns of late releases only on Saturday, so the newest week's dailies are read too.
		week := newest - daysInWeek + 1
		needsWeek := last >= week && !isShort
		if needsWeek && l.opensWithWeek {
			l.askAhead(ctx, edgar.QuarterlyIndexes(edgar.QuarterOf(last))[0])
			if err := l.loadDailiesSince(ctx, week); err != nil || !yield(window{First: max(first, week), Last: last}) {
				return err
			}
			needsWeek, yield = false, onlyBefore(week, yield)
		}
		for q := edgar.QuarterOf(last); q >= edgar.QuarterOf(first); q-- {
			span := window{First: max(first, q.First()), Last: min(last, q.Last())}
			if !isShort && q > edgar.QuarterOf(first) {
				l.askAhead(ctx, edgar.QuarterlyIndexes(q)[0], edgar.QuarterlyIndexes(q - 1)[0])
			}
			if more, err := l.quarter(ctx, span, isShort, yield); err != nil || !more {
				return err
			}
		}
		if needsWeek {
			return l.loadDailiesSince(ctx, week)
		}
		return nil
	})
}

// onlyBefore cuts windows short of a day.
func onlyBefore(day table.Date, yield func(window) bool) func(window) bool {
	return func(w window) bool {
		w.Last = min(w.Last, day-1)
		return w.Last < w.First || yield(w)
	}
}

func (l *indexLoader) loadDailiesSince(ctx context.Context, day table.Date) error {
	for _, err := range l.dailyWindows(ctx, day, 0) {
		if err != nil {
			return err
		}
	}
	return nil
}

// dailyWindows loads the daily indexes from a day on. Only they say when a filing was released.
func (l *indexLoader) dailyWindows(ctx context.Context, first, last table.Date) windows {
	return lazily(func(yield func(window) bool) error {
		newest, err := l.newestDay(ctx)
		last = min(cmp.Or(last, lastDate), edgar.QuarterOf(newest).Last())
		for q, more := edgar.QuarterOf(last), true; err == nil && more && q >= edgar.QuarterOf(first); q-- {
			more, err = l.quarter(ctx, window{First: max(first, q.First()), Last: min(last, q.Last())}, true, yield)
		}
		return err
	})
}

// quarter yields the windows of a span within one quarter, from the preferred
// kind of index or, where the source has none of that kind, from the other.
func (l *indexLoader) quarter(ctx context.Context, span window, preferDaily bool, yield func(window) bool) (more bool, err error) {
	q := edgar.QuarterOf(span.First)
	if !preferDaily {
		if l.leavesOut(q) {
			span.IsUnread = !slices.ContainsFunc(edgar.QuarterlyIndexes(q), func(i edgar.Index) bool { return l.loaded[i.Path].Path != "" })
			return yield(span), nil
		}
		if found, err := l.loadQuarterly(ctx, q); err != nil || found {
			return err == nil && yield(span), err
		}
	}
	dailies, err := l.dailies(ctx, q)
	if err == nil && len(dailies) == 0 && preferDaily {
		_, err = l.loadQuarterly(ctx, q)
	}
	if err != nil {
		return false, err
	}
	const daysAhead = 8
	due := slices.DeleteFunc(slices.Clone(dailies), func(i edgar.Index) bool { return i.First < span.First || i.First > span.Last || !l.isDue(i) })
	for i, index := range due {
		l.askAhead(ctx, due[i:min(i+daysAhead, len(due))]...)
		if err := l.load(ctx, index); err != nil {
			return false, err
		}
		if !yield(window{First: index.First, Last: span.Last}) {
			return false, nil
		}
		span.Last = index.First - 1
	}
	return span.Last < span.First || yield(span), nil
}
