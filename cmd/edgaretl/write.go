package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

// work is what a command does while it holds the data folder.
type work func(context.Context, *etl.Pipeline) error

// writeOnline runs work with a source, its progress on stderr and its summary on stdout.
func writeOnline(ctx context.Context, c *cli.Command, do work) error { return write(ctx, c, true, do) }

// writeOffline is writeOnline without a source.
func writeOffline(ctx context.Context, c *cli.Command, do work) error {
	return write(ctx, c, false, do)
}

func newConfig(c *cli.Command, d *display, isOnline bool) (config etl.Config, err error) {
	config = etl.Config{
		Command: strings.TrimPrefix(c.FullName(), c.Root().Name+" "),
		Warn:    d.warn, Counters: &etl.Counters{}, Progress: &d.progress,
	}
	if c.IsSet("max-duration") && c.Duration("max-duration") <= 0 {
		return config, usagef("--max-duration must be above 0")
	}
	if config.Folder, err = dataFolder(c); err == nil && isOnline {
		config.Source, err = openSource(c, d)
	}
	return config, err
}

func write(ctx context.Context, c *cli.Command, isOnline bool, do work) error {
	// The warehouse keeps no list of the files that an import could not read.
	d := &display{out: c.ErrWriter, warnsOfAll: c.Name == "import"}
	config, err := newConfig(c, d, isOnline)
	if err != nil {
		return err
	}

	began, hasStarted := time.Now(), false
	stop := d.start()
	err = etl.Do(ctx, config, func(p *etl.Pipeline) error {
		hasStarted = true
		if !c.IsSet("max-duration") {
			return do(ctx, p)
		}
		// Only the work ends then. What it holds is still committed and published.
		ctx, cancel := context.WithDeadline(ctx, began.Add(c.Duration("max-duration")))
		defer cancel()
		if err := do(ctx, p); ctx.Err() == nil || !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		p.Counters.Add(etl.WorkRemains, 1)
		d.print("stopped at --max-duration; work remains, and the same command goes on from here")
		return nil
	})
	stop()
	if hasStarted {
		err = cmp.Or(err, printSummary(c, config, time.Since(began)))
	}
	if err == nil && config.Counters.Get(etl.Failed) > 0 {
		return errSomeFailed
	}
	return err
}

func printSummary(c *cli.Command, config etl.Config, took time.Duration) error {
	if c.Bool("json") {
		return json.NewEncoder(c.Writer).Encode(config.Counters)
	}
	var figures []string
	for _, name := range config.Counters.Names() {
		if n := config.Counters.Get(name); n > 0 {
			figures = append(figures, fmt.Sprintf("%s %d", strings.ReplaceAll(string(name), "_", " "), n))
		}
	}
	_, err := fmt.Fprintf(c.Writer, "%s: %s (%s)\n", config.Command, cmp.Or(strings.Join(figures, ", "), "nothing to do"), took.Round(100*time.Millisecond))
	return err
}
