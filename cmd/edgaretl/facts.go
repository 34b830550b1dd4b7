package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

func factsCommand() *cli.Command {
	return &cli.Command{
		Name: "facts", Usage: "load companies' XBRL financial data, for the view fundamentals",
		Description: "Without --cik or --ticker it takes the loaded companies that file XBRL or have a ticker,\n" +
			"and skips those that have filed nothing since it last asked.\n\n" +
			example("edgaretl facts --ticker AAPL,MSFT", "edgaretl facts --dry-run"),
		Flags: slices.Concat(writerFlags(), sourceFlags(), companyFlags(), []cli.Flag{
			&cli.StringFlag{Name: "limit", Category: selectionCategory, Usage: "stop after `N` companies that needed work"},
			&cli.BoolFlag{Name: "force", Category: selectionCategory, Usage: "load again what is loaded"},
			&cli.BoolFlag{Name: "dry-run", Usage: "print the companies, requests, bytes and hours that it would take, and change nothing"},
			viaFlag(), maxDurationFlag(),
		}),
		ArgValidator: noArguments,
		Action: func(ctx context.Context, c *cli.Command) error {
			s, err := selection(ctx, c)
			if err != nil {
				return err
			}
			if s.Via, err = via(c); err != nil {
				return err
			}
			if c.Bool("dry-run") {
				return estimateFacts(ctx, c, s)
			}
			return namedAbove(writeOnline(ctx, c, func(ctx context.Context, p *etl.Pipeline) error { return p.Facts(ctx, s) }))
		},
	}
}

func estimateFacts(ctx context.Context, c *cli.Command, s etl.Selection) error {
	config, err := newConfig(c, &display{out: c.ErrWriter}, true)
	if err != nil {
		return err
	}
	e, err := etl.EstimateFacts(ctx, config, s)
	if err != nil {
		return err
	}
	if c.Bool("json") {
		return json.NewEncoder(c.Writer).Encode(e)
	}
	how := "one by one"
	if e.Archive {
		how = "from companyfacts.zip"
	}
	_, err = fmt.Fprintf(c.Writer, "facts would take %s %s: about %s, %.1f MB and %.2f hours\n",
		plural(e.Companies, "CIK"), how, plural(e.Requests, "request"), float64(e.Bytes)/1e6, e.Hours)
	return err
}
