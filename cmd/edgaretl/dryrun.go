package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

func dryRun(ctx context.Context, c *cli.Command, isOnline bool, s etl.Selection, stages etl.Stages) error {
	d := &display{out: c.ErrWriter}
	config, err := newConfig(c, d, isOnline)
	if err != nil {
		return err
	}
	stop := d.start()
	e, err := etl.DryRun(ctx, config, s, stages)
	stop()
	if err != nil {
		return err
	}
	if c.Bool("json") {
		return json.NewEncoder(c.Writer).Encode(e)
	}
	lines := []string{fmt.Sprintf("%s would take %s: about %s, %.1f MB and %.2f hours",
		config.Command, plural(e.Filings, "filing"), plural(e.Requests, "request"), float64(e.Bytes)/1e6, e.Hours)}
	for _, part := range []struct {
		isPlanned bool
		text      string
	}{
		{e.FeedDays > 0, plural(e.FeedDays, "day") + " from the Feed"},
		{e.SingleFilings > 0, plural(e.SingleFilings, "filing") + " one by one"},
		{e.SubmissionsArchive, "every filer from submissions.zip"},
		{e.SingleFilers > 0, plural(e.SingleFilers, "filer") + " one by one"},
		{e.IsRough, "a rough figure: there are too many indexes or companies to read them all for it"},
	} {
		if part.isPlanned {
			lines = append(lines, part.text)
		}
	}
	_, err = fmt.Fprintln(c.Writer, strings.Join(lines, "\n  "))
	return err
}
