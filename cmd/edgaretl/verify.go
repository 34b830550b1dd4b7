package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name: "verify", Usage: "check the raw files against their hashes, and the tables against them and each other",
		Description: "It works offline, and exits 1 if anything is damaged.\n\n" + example("edgaretl verify", "edgaretl verify --repair"),
		Flags: append(writerFlags(), &cli.BoolFlag{
			Name: "repair", Usage: "requeue damaged documents, rebuild what can be rebuilt, and merge small raw files",
		}),
		ArgValidator: noArguments,
		Action:       verify,
	}
}

type verdict struct {
	Counters *etl.Counters `json:"counters"`
	Mended   []etl.Problem `json:"mended,omitempty"`
	Problems []etl.Problem `json:"problems,omitempty"`
}

func verify(ctx context.Context, c *cli.Command) (err error) {
	d := &display{out: c.ErrWriter}
	v := verdict{Counters: &etl.Counters{}}
	config := etl.Config{Command: "verify", Warn: d.warn, Counters: v.Counters, Progress: &d.progress}
	if config.Folder, err = dataFolder(c); err != nil {
		return err
	}
	stop := d.start()
	if c.Bool("repair") {
		v.Mended, v.Problems, err = etl.Repair(ctx, config)
	} else {
		v.Problems, err = etl.Verify(ctx, config)
	}
	stop()
	if err != nil {
		return err
	}
	if c.Bool("json") {
		err = json.NewEncoder(c.Writer).Encode(v)
	} else {
		v.print(c.Writer)
	}
	switch {
	case len(v.Problems) == 0:
		return err
	case c.Bool("repair"):
		return errors.New("some damage is left: delete state/ and edgar.duckdb in the data folder, and `edgaretl verify --repair` rebuilds from the raw store")
	}
	return errors.New("found damage: `edgaretl verify --repair` mends it")
}

func (v verdict) print(to io.Writer) {
	list := func(label string, problems []etl.Problem) {
		for _, p := range problems {
			fmt.Fprintf(to, "%s: %s (%d): %s\n", label, p.What, p.Count, printable(strings.Join(p.Examples, ", ")))
		}
	}
	list("mended", v.Mended)
	list("damaged", v.Problems)
	fmt.Fprintf(to, "verify: %d documents match their hashes", v.Counters.Get(etl.Verified))
	if merged := v.Counters.Get(etl.FilesMerged); merged > 0 {
		fmt.Fprintf(to, ", %d small raw files merged", merged)
	}
	fmt.Fprintln(to)
	if len(v.Mended) > 0 {
		fmt.Fprintln(to, "To fetch what was lost, repeat the run that loaded it; `edgaretl status` shows what is pending.")
	}
}
