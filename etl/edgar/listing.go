package edgar

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"

	"edgaretl/etl/table"
)

const (
	dailyIndexes     = "Archives/edgar/daily-index"
	quarterlyIndexes = "Archives/edgar/full-index"
)

// Index is a master index, which covers a day or a quarter.
type Index struct {
	Path        string
	First, Last table.Date
}

// IsDaily reports whether the index covers one day.
func (i Index) IsDaily() bool { return i.First == i.Last }

// QuarterlyIndexes returns where a quarter's index may be, the smaller file first.
func QuarterlyIndexes(q Quarter) []Index {
	folder := fmt.Sprintf("%s/%s/", quarterlyIndexes, q)
	return []Index{{folder + "master.gz", q.First(), q.Last()}, {folder + "master.idx", q.First(), q.Last()}}
}

// The year has two digits in the 1990s.
var dailyIndexName = regexp.MustCompile(`^master\.(\d{8}|\d{6})\.idx(\.gz)?$`)

// DailyIndexes returns the daily indexes that the source lists for a quarter,
// newest first. Days are never guessed, so a refusal is never taken for a holiday.
func DailyIndexes(ctx context.Context, from Source, q Quarter) ([]Index, error) {
	folder := fmt.Sprintf("%s/%s", dailyIndexes, q)
	names, err := listIfAny(ctx, from, folder)
	var indexes []Index
	for _, name := range names {
		var day table.Date
		if match := dailyIndexName.FindStringSubmatch(name); match != nil {
			digits := q.String()[:8-len(match[1])] + match[1]
			if day.Parse(digits) == nil && QuarterOf(day) == q {
				indexes = append(indexes, Index{folder + "/" + name, day, day})
			}
		}
	}
	slices.SortStableFunc(indexes, func(a, b Index) int { return int(b.First - a.First) })
	return slices.CompactFunc(indexes, func(a, b Index) bool { return a.First == b.First }), err
}

// NewestIndexes returns the daily indexes of the newest quarter that has any,
// newest first. It asks the source, since a mirror need not reach the present.
// For a mirror with quarterly indexes only, it returns the newest of those.
func NewestIndexes(ctx context.Context, from Source) ([]Index, error) {
	for _, root := range []string{dailyIndexes, quarterlyIndexes} {
		years, err := listIfAny(ctx, from, root)
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Backward(years) {
			if year, err := strconv.Atoi(name); err == nil {
				if indexes, err := newestOfYear(ctx, from, root, year); err != nil || len(indexes) > 0 {
					return indexes, err
				}
			}
		}
	}
	return nil, fmt.Errorf("the source lists no index under %s or %s: is --source the root of an EDGAR mirror?", dailyIndexes, quarterlyIndexes)
}

func newestOfYear(ctx context.Context, from Source, root string, year int) ([]Index, error) {
	names, err := listIfAny(ctx, from, fmt.Sprintf("%s/%d", root, year))
	for q := Quarter(year*4 + 3); err == nil && q >= Quarter(year*4); q-- {
		if !slices.Contains(names, path.Base(q.String())) {
			continue
		}
		if root == quarterlyIndexes {
			return QuarterlyIndexes(q), nil
		}
		if indexes, err := DailyIndexes(ctx, from, q); err != nil || len(indexes) > 0 {
			return indexes, err
		}
	}
	return nil, err
}

func listIfAny(ctx context.Context, from Source, folder string) ([]string, error) {
	sizes, err := from.Sizes(ctx, folder)
	if errors.Is(err, ErrMissing) {
		return nil, nil
	}
	return slices.Sorted(maps.Keys(sizes)), err
}
