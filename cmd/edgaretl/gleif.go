package main

import (
	"context"
	"time"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/gleif"
)

func gleifCommand() *cli.Command {
	return &cli.Command{
		Name: "gleif", Usage: "load GLEIF's legal entities and their parents, and master against them", ArgsUsage: "[FILE...]",
		Description: "Without files it downloads the golden copy, and from then on only the changes that it lacks.\n" +
			"A file is one of GLEIF's CSV files of entities or relationships, zipped or not.\n\n" +
			example("edgaretl gleif", "edgaretl gleif 20260123-0800-gleif-goldencopy-lei2-golden-copy.csv.zip"),
		Flags: append(writerFlags(),
			&cli.StringFlag{
				Name: "gleif-url", Value: gleif.DefaultURL, Sources: cli.EnvVars("EDGARETL_GLEIF_URL"), Usage: "the base `URL` of GLEIF's server, or of a mirror",
			},
			&cli.DurationFlag{Name: "timeout", Value: time.Minute, Usage: "give up on a download after this `TIME` without progress"},
		),
		Action: func(ctx context.Context, c *cli.Command) error {
			if c.Duration("timeout") <= 0 {
				return usagef("--timeout must be above 0")
			}
			server, err := gleif.NewServer(c.String("gleif-url"), c.Duration("timeout"))
			if err != nil {
				return usageError{err}
			}
			return writeOffline(ctx, c, func(ctx context.Context, p *etl.Pipeline) error { return p.LoadGLEIF(ctx, server, c.Args().Slice()) })
		},
	}
}
