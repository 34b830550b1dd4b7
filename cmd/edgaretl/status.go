package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"edgaretl/etl/report"
)

// mostFailures keeps a status on one screen.
const mostFailures = 10

func statusCommand() *cli.Command {
	return &cli.Command{
		Name: "status", Usage: "say what is loaded, pending and failed, and what to do next",
		Description: "Reads the newest snapshot, so it works during a run. The coverage view has the same counts by form and day.\n\n" +
			example("edgaretl status", "edgaretl status --json"),
		Flags: []cli.Flag{
			dataFlag(), &cli.BoolFlag{Name: "json", Usage: "print it as JSON, with every failure"},
			&cli.BoolFlag{Name: "all", Usage: fmt.Sprintf("list every failure, not only the newest %d", mostFailures)},
		},
		ArgValidator: noArguments,
		Action: func(ctx context.Context, c *cli.Command) error {
			folder, err := dataFolder(c)
			if err != nil {
				return err
			}
			status, err := report.ReadStatus(ctx, folder)
			if err != nil {
				return err
			} else if c.Bool("json") {
				return json.NewEncoder(c.Writer).Encode(status)
			}
			out := bufio.NewWriter(c.Writer)
			printOverview(out, status)
			printSection(out, 0, familySection(status.Families))
			printFailures(out, status.Failures, c.Bool("all"))
			printSteps(out, status.Next)
			return out.Flush()
		},
	}
}

func printOverview(out io.Writer, s *report.Status) {
	folder := string(s.Folder)
	if !s.HasSnapshot {
		folder += " (nothing is published there yet)"
	}
	facts := []report.Fact{{Name: "Folder", Value: folder}}
	add := func(name string, values ...string) {
		facts = append(facts, report.Fact{Name: name, Value: report.List(values...)})
	}
	count := func(n int64, noun string) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprintf("%s %s", noun, report.Number(n))
	}
	if run := s.LastRun; run != nil {
		add("Last change", fmt.Sprintf("%s, which ended %s UTC", run.Command, run.FinishedAt.UTC().Format(time.DateTime)), run.Error)
	}
	add("Indexed to", s.IndexedThrough.String())
	add("Keeps up from", s.FollowedSince.String())
	add("Loaded", count(s.Entities, "filers"), count(s.GLEIFEntities, "LEIs"), count(s.CompanyFacts, "XBRL facts"))
	add("Mastered", count(s.MasterCompanies, "companies"), count(s.MasterPersons, "persons"), count(s.ReviewQueue, "to review"))
	add("Values", count(s.UnmappedValues, "unmapped"), count(s.RejectedValues, "rejected"), count(s.RejectedFacts, "rejected XBRL"))
	printFacts(out, facts)
}

func familySection(families []report.Family) report.Section {
	section := report.Section{Columns: []report.Column{{Name: "forms"}}}
	for name := range strings.FieldsSeq("indexed stored parsed unsupported failed pending") {
		section.Columns = append(section.Columns, report.Column{Name: name, IsNumber: true})
	}
	section.Columns = append(section.Columns, report.Column{Name: "newest"})
	for _, f := range families {
		row := []string{f.Name}
		for _, n := range []int64{f.Indexed, f.Stored, f.Parsed, f.Unsupported, f.Failed, f.Pending} {
			row = append(row, report.Number(n))
		}
		section.Rows = append(section.Rows, append(row, f.LastStored.String()))
	}
	return section
}

func printFailures(out io.Writer, failures []report.Failure, all bool) {
	if len(failures) > 0 {
		fmt.Fprintln(out, "\nFailed")
	}
	for i, f := range failures {
		if i == mostFailures && !all {
			fmt.Fprintf(out, "  and %s more: see `edgaretl status --all`\n", report.Number(int64(len(failures)-i)))
			break
		}
		what := report.List(f.AccessionNumber, f.Form, f.FilingDate.String())
		if f.CIK != 0 {
			what = fmt.Sprint("CIK ", f.CIK)
		}
		fmt.Fprintln(out, " ", printable(fmt.Sprintf("%s: %s: %s", what, f.Stage, f.Error)))
	}
}

func printSteps(out io.Writer, steps []report.Step) {
	fmt.Fprintln(out, "\nNext")
	for _, step := range steps {
		if step.Command == "" {
			fmt.Fprintf(out, "  %s.\n", step.Why)
		} else {
			fmt.Fprintf(out, "  %s:\n    %s\n", step.Why, step.Command)
		}
	}
}
