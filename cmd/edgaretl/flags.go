package main

import (
	"math"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/edgar"
	"edgaretl/etl/warehouse"
)

func dataFlag() cli.Flag {
	return &cli.StringFlag{Name: "data", Value: "./edgar-data", Sources: cli.EnvVars("EDGARETL_DATA"), Usage: "the data folder `DIR`", TakesFile: true}
}

func dataFolder(c *cli.Command) (warehouse.Folder, error) {
	if c.String("data") == "" {
		return "", usagef("--data is empty")
	}
	return warehouse.Folder(c.String("data")), nil
}

// writerFlags are those of every command that writes to the data folder.
func writerFlags() []cli.Flag {
	return []cli.Flag{dataFlag(), &cli.BoolFlag{Name: "json", Usage: "print the summary as JSON"}}
}

const sourceCategory = "Source"

func sourceFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name: "source", Category: sourceCategory, Sources: cli.EnvVars("EDGARETL_SOURCE"), DefaultText: "the SEC",
			Usage: "a mirror in EDGAR's layout: a `URL` or a folder",
		},
		&cli.StringFlag{
			Name: "user-agent", Category: sourceCategory, Sources: cli.EnvVars("EDGARETL_USER_AGENT"),
			Usage: "`\"Company email\"`, which the SEC requires of every request",
		},
		&cli.Float64Flag{
			Name: "rate", Category: sourceCategory, Sources: cli.EnvVars("EDGARETL_RATE"), Value: edgar.DefaultRate,
			Usage: "`N` requests a second over HTTP; at most 10 for the SEC",
		},
		&cli.DurationFlag{Name: "timeout", Category: sourceCategory, Value: edgar.DefaultTimeout, Usage: "give up on a request after this `TIME` without progress"},
		&cli.DurationFlag{Name: "block-pause", Category: sourceCategory, Value: edgar.DefaultBlockPause, Usage: "stay silent for this `TIME` after a block"},
	}
}

func maxDurationFlag() cli.Flag {
	return &cli.DurationFlag{Name: "max-duration", DefaultText: "no limit", Usage: "stop after this `TIME`, such as 90m, and publish what is done"}
}

func viaFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "via", Category: sourceCategory, Value: string(etl.ViaAuto),
		Usage: "`HOW` to download: single requests, bulk archives, or auto for whichever should be quicker",
	}
}

func via(c *cli.Command) (etl.Via, error) {
	switch how := etl.Via(strings.ToLower(c.String("via"))); how {
	case etl.ViaAuto, etl.ViaSingle, etl.ViaBulk:
		return how, nil
	}
	return "", usagef("--via: %q is not auto, single or bulk", c.String("via"))
}

func openSource(c *cli.Command, d *display) (edgar.Source, error) {
	options := edgar.ClientOptions{
		UserAgent: c.String("user-agent"), Rate: c.Float64("rate"), Timeout: c.Duration("timeout"), BlockPause: c.Duration("block-pause"),
		OnPause: d.paused,
	}
	const highestRate = 100_000
	switch {
	case c.IsSet("source") && c.String("source") == "":
		return nil, usagef("--source is empty; leave it out to use the SEC")
	case math.IsNaN(options.Rate) || options.Rate <= 0 || options.Rate > highestRate:
		return nil, usagef("--rate must be above 0 and at most %d", highestRate)
	case options.Timeout <= 0 || options.BlockPause <= 0:
		return nil, usagef("--timeout and --block-pause must be above 0")
	}
	source, err := edgar.NewSource(c.String("source"), options)
	if err != nil {
		return nil, usageError{err}
	}
	return source, nil
}
