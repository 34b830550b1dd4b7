package main

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
)

const selectionCategory = "Selection"

func companyFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "cik", Category: selectionCategory, Usage: "these companies or people: a `LIST` of CIKs, or @FILE"},
		&cli.StringSliceFlag{Name: "ticker", Category: selectionCategory, Usage: "these companies: a `LIST` of tickers, or @FILE"},
	}
}

func selectionFlags() []cli.Flag {
	return append(companyFlags(),
		&cli.StringFlag{Name: "from", Category: selectionCategory, Usage: "the first filing `DATE`, as YYYY-MM-DD"},
		&cli.StringFlag{Name: "to", Category: selectionCategory, Usage: "the last filing `DATE`"},
		&cli.StringSliceFlag{Name: "accession", Category: selectionCategory, Usage: "these filings: a `LIST` of accession numbers, or @FILE"},
		&cli.StringSliceFlag{Name: "form", Category: selectionCategory, Usage: "a `LIST` of form types, each with its amendments, or all (default: the structured forms)"},
		&cli.BoolFlag{Name: "any-form", Category: selectionCategory, Usage: "accept a --form that edgaretl has not heard of"},
		&cli.StringFlag{Name: "limit", Category: selectionCategory, Usage: "stop after `N` filings that needed work"},
		&cli.BoolFlag{Name: "force", Category: selectionCategory, Usage: "do again what is done"},
	)
}

// selection reads whichever of the selection flags the command has.
func selection(ctx context.Context, c *cli.Command) (s etl.Selection, err error) {
	var errs [7]error
	var types [][]string
	s.From, errs[0] = optional(c, "from", parseDate)
	s.To, errs[1] = optional(c, "to", parseDate)
	s.Limit, errs[2] = optional(c, "limit", parseLimit)
	s.CIKs, errs[3] = list(c, "cik", parseCIK)
	s.Tickers, errs[4] = list(c, "ticker", parseTicker)
	s.Accessions, errs[5] = list(c, "accession", edgar.ParseAccession)
	types, errs[6] = list(c, "form", func(text string) ([]string, error) { return parseForm(ctx, c, text) })
	s.Forms = slices.Compact(slices.Sorted(slices.Values(slices.Concat(types...))))
	s.CIKs = slices.Compact(slices.Sorted(slices.Values(s.CIKs)))
	s.Force = c.Bool("force")
	if err := errors.Join(errs[:]...); err != nil {
		return s, usageError{err}
	}
	if s.To != 0 && s.From > s.To {
		return s, usagef("--from %s is after --to %s", s.From, s.To)
	}
	return s, nil
}

func optional[T any](c *cli.Command, flag string, parse func(string) (T, error)) (value T, err error) {
	if !c.IsSet(flag) {
		return value, nil
	}
	if value, err = parse(strings.TrimSpace(c.String(flag))); err != nil {
		err = usagef("--%s: %w", flag, err)
	}
	return value, err
}

// parseDate takes one spelling only: 01/02/2024 is two different days to two users.
func parseDate(text string) (table.Date, error) {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil || day.Year() == 0 {
		return 0, usagef("%q is not a date such as 2024-01-31", text)
	}
	return table.DateOf(day), nil
}

func parseLimit(text string) (int64, error) {
	limit, err := strconv.ParseInt(text, 10, 64)
	if err != nil || limit < 1 {
		return 0, usagef("%q is not a whole number above 0", text)
	}
	return limit, nil
}

func parseCIK(text string) (cik table.ID, err error) {
	const largest = 9_999_999_999
	if cik.Parse(strings.TrimPrefix(strings.ToUpper(text), "CIK")) != nil || cik > largest {
		return 0, usagef("%.40q is not a CIK, which is a number of up to ten digits", text)
	}
	return cik, nil
}

var tickerShape = regexp.MustCompile(`^[A-Z\d][A-Z\d. /-]{0,14}$`)

func parseTicker(text string) (string, error) {
	if !tickerShape.MatchString(strings.ToUpper(text)) {
		return "", usagef("%.40q is not a ticker", text)
	}
	return strings.ToUpper(text), nil
}

// explainTickers makes a usage error of tickers that the source does not know.
func explainTickers(err error) error {
	unknown, ok := errors.AsType[*etl.UnknownTickersError](err)
	if !ok {
		return err
	}
	const mostExplained = 20
	message, known := unknown.Error()+".", slices.Collect(maps.Keys(unknown.Known))
	for _, symbol := range unknown.Unknown[:min(len(unknown.Unknown), mostExplained)] {
		if near := didYouMean(symbol, known); near != "" {
			message += "\n  " + symbol + ":" + near
		}
	}
	return usagef("--ticker: %s", message)
}
