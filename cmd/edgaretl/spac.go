package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/warehouse"
)

func spacCommand() *cli.Command {
	return &cli.Command{
		Name: "spac", Usage: "find special purpose acquisition companies, and download their filings", Action: needsSubcommand,
		Description: example("edgaretl spac candidates", "edgaretl spac download registration"),
		Commands: []*cli.Command{{
			Name: "candidates", Usage: "grade the loaded CIKs, with reasons; the view spac_candidates has the same",
			Description:  example("edgaretl submissions --via bulk", "edgaretl spac candidates --confidence high"),
			Flags:        []cli.Flag{dataFlag(), confidenceFlag("all"), &cli.BoolFlag{Name: "json", Usage: "print them as JSON"}},
			ArgValidator: noArguments, Action: spacCandidates,
		}, {
			Name: "download", Usage: "store and parse the candidates' filings, of all dates", ArgsUsage: "registration | 8k | everything",
			Description: example("edgaretl spac download registration", "edgaretl spac download 8k --from 2021-01-01 --limit 100"),
			Flags:       append(stageFlags(), confidenceFlag("high,medium")),
			Action:      spacDownload,
		}},
	}
}

func confidenceFlag(usual string) cli.Flag {
	return &cli.StringSliceFlag{Name: "confidence", Category: selectionCategory, DefaultText: usual, Usage: "a `LIST` of high, medium and low"}
}

func confidences(c *cli.Command, usual ...string) ([]string, error) {
	if !c.IsSet("confidence") {
		return usual, nil
	}
	return list(c, "confidence", func(text string) (string, error) {
		if grade := strings.ToLower(text); slices.Contains(etl.Confidences, grade) {
			return grade, nil
		}
		return "", fmt.Errorf("%q is not high, medium or low", text)
	})
}

func spacCandidates(ctx context.Context, c *cli.Command) error {
	grades, err := confidences(c, etl.Confidences...)
	if err != nil {
		return err
	}
	return read(ctx, c, func(snapshot *warehouse.Snapshot) error {
		report, err := etl.SPACCandidates(ctx, snapshot, grades)
		if err != nil {
			return err
		}
		extent := "which is not all of EDGAR: `edgaretl submissions --via bulk` loads the rest"
		if report.ArchiveDate != "" {
			extent = "all of EDGAR as of " + report.ArchiveDate
		}
		summary := fmt.Sprintf("%s among %s, %s", plural(int64(len(report.Candidates)), "candidate"), plural(report.CIKs, "CIK"), extent)
		if c.Bool("json") {
			fmt.Fprintln(c.ErrWriter, summary)
			return json.NewEncoder(c.Writer).Encode(report)
		}
		return printCandidates(c, report.Candidates, summary)
	})
}

func printCandidates(c *cli.Command, candidates []etl.SPACCandidate, summary string) error {
	out := bufio.NewWriter(c.Writer)
	table := &textTable{out: out, room: terminalWidth(c.Writer)}
	for _, column := range []string{"cik", "name", "confidence", "reasons"} {
		table.addColumn(column, column == "cik")
	}
	for _, s := range candidates {
		if err := table.add([]string{strconv.FormatInt(int64(s.CIK), 10), s.Name, s.Confidence, strings.Join(s.Reasons, "; ")}); err != nil {
			return err
		}
	}
	if err := table.flush(); err != nil {
		return err
	}
	fmt.Fprintln(out, summary)
	return out.Flush()
}

var spacForms = map[string][]string{"registration": etl.RegistrationForms, "8k": {"8-K", "8-K/A"}, "everything": {etl.AllForms}}

func spacDownload(ctx context.Context, c *cli.Command) error {
	kind := strings.ReplaceAll(strings.ToLower(c.Args().First()), "-", "")
	forms := spacForms[kind]
	if forms == nil || c.NArg() > 1 {
		return usagef("give one of registration, 8k and everything; see `%s --help`", c.FullName())
	}
	s, err := selection(ctx, c)
	if err != nil {
		return err
	}
	if s.SPACs, err = confidences(c, "high", "medium"); err != nil {
		return err
	}
	if len(s.Forms) == 0 || slices.Contains(s.Forms, etl.AllForms) {
		s.Forms = forms
	} else if kind != "everything" {
		if s.Forms = slices.DeleteFunc(s.Forms, func(form string) bool { return !slices.Contains(forms, form) }); len(s.Forms) == 0 {
			return usagef("--form names none of the forms of %s: %s", kind, strings.Join(forms, ", "))
		}
	}
	return runStages(ctx, c, s, etl.Stages{Fetch: true, Parse: true})
}
