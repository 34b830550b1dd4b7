package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

func stageCommands() []*cli.Command {
	return []*cli.Command{
		stageCommand(etl.AllStages, &cli.Command{
			Name: "run", Usage: "load new filings: index, submissions, fetch, parse, master and publish",
			Description: "Without --from, --cik, --ticker or --accession it keeps up: the first time from the newest week,\n" +
				"and from then on with everything since. Repeating a command resumes it.\n\n" +
				example(`edgaretl run --user-agent "Your Company you@example.com"`,
					"edgaretl run --from 2024-01-01 --form 4,D", "edgaretl run --ticker AAPL"),
		}),
		stageCommand(etl.Stages{Index: true}, &cli.Command{
			Name: "index", Usage: "learn which filings exist, from EDGAR's indexes",
			Description: example("edgaretl index --from 2024-01-01 --to 2024-03-31"),
		}),
		stageCommand(etl.Stages{Submissions: true}, &cli.Command{
			Name: "submissions", Usage: "load the filers of the selected filings: names, tickers, addresses and all their filings",
			Description: "With --via bulk and no selection it loads every filer on EDGAR.\n\n" +
				example("edgaretl submissions --ticker AAPL,MSFT", "edgaretl submissions --via bulk"),
		}),
		stageCommand(etl.Stages{Fetch: true}, &cli.Command{
			Name: "fetch", Usage: "store the documents of the selected filings that index or submissions has found",
			Description: example("edgaretl fetch --from 2024-01-01 --form D --limit 100"),
		}),
		stageCommand(etl.Stages{Parse: true}, &cli.Command{
			Name: "parse", Usage: "turn stored documents into tables, offline",
			Description: example("edgaretl parse", "edgaretl parse --form 4 --force"),
		}),
	}
}

func stageCommand(stages etl.Stages, command *cli.Command) *cli.Command {
	command.Flags = stageFlags()
	command.ArgValidator = noArguments
	command.Action = func(ctx context.Context, c *cli.Command) error {
		s, err := selection(ctx, c)
		if err != nil {
			return err
		}
		return runStages(ctx, c, s, stages)
	}
	return command
}

func stageFlags() []cli.Flag {
	return slices.Concat(writerFlags(), sourceFlags(), selectionFlags(), []cli.Flag{
		viaFlag(), maxDurationFlag(),
		&cli.BoolFlag{Name: "dry-run", Usage: "print the filings, requests, bytes and hours that it would take, and change nothing"},
	})
}

func runStages(ctx context.Context, c *cli.Command, s etl.Selection, stages etl.Stages) (err error) {
	if s.Via, err = via(c); err != nil {
		return err
	}
	isOnline := stages != (etl.Stages{Parse: true}) || len(s.Tickers) > 0
	if c.Bool("dry-run") {
		return dryRun(ctx, c, isOnline, s, stages)
	}
	return write(ctx, c, isOnline, func(ctx context.Context, p *etl.Pipeline) error {
		if err := p.Run(ctx, s, stages); err != nil || stages != etl.AllStages {
			return err
		}
		return p.Master(ctx)
	})
}
