package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/edgar"
	"edgaretl/etl/report"
	"edgaretl/etl/warehouse"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name: "show", Usage: "print the profile of a company or a person, or a stored filing byte for byte",
		ArgsUsage:   "TICKER | CIK | NAME | LEI | CUSIP | ACCESSION",
		Description: example("edgaretl show AAPL", "edgaretl show tim cook", "edgaretl show 0000320193-24-000123 > filing.txt"),
		Flags:       []cli.Flag{dataFlag()},
		Action: func(ctx context.Context, c *cli.Command) error {
			const longest = 200
			text := strings.Join(strings.Fields(strings.Join(c.Args().Slice(), " ")), " ")
			if text == "" || len(text) > longest {
				return usagef("give a ticker, a CIK, a name, an LEI or an accession number; see `%s --help`", c.FullName())
			}
			return read(ctx, c, func(snapshot *warehouse.Snapshot) error {
				accession, err := edgar.ParseAccession(text)
				switch {
				case err != nil:
					return showProfile(ctx, c, snapshot, strings.ToValidUTF8(text, " "))
				case terminalWidth(c.Writer) == 0:
					return etl.WriteDocument(ctx, snapshot, accession, c.Writer)
				}
				var document strings.Builder
				if err := etl.WriteDocument(ctx, snapshot, accession, &document); err != nil {
					return err
				}
				_, err = io.WriteString(c.Writer, printableLines(strings.ReplaceAll(document.String(), "\r\n", "\n")))
				return err
			})
		},
	}
}

func showProfile(ctx context.Context, c *cli.Command, snapshot *warehouse.Snapshot, text string) error {
	parties, err := report.Find(ctx, snapshot, text)
	switch {
	case err != nil:
		return err
	case len(parties) == 0:
		return fmt.Errorf("no company or person that is loaded matches %q; `edgaretl run` loads one with --ticker or --cik", text)
	case len(parties) > 1:
		return ambiguous(text, parties)
	}
	profile, err := report.ReadProfile(ctx, snapshot, parties[0])
	if err != nil {
		return err
	}
	out := bufio.NewWriter(c.Writer)
	fmt.Fprintln(out, printable(profile.Name))
	printFacts(out, profile.Facts)
	for _, section := range profile.Sections {
		printSection(out, terminalWidth(c.Writer), section)
	}
	return out.Flush()
}

func ambiguous(text string, parties []report.Party) error {
	var list strings.Builder
	for i, p := range parties {
		if i == report.MostMatches-1 {
			list.WriteString("\n  and more")
			break
		}
		id := cmp.Or(p.MasterID, p.LEI)
		if p.CIK != 0 {
			id = fmt.Sprint(int64(p.CIK))
		}
		fmt.Fprintf(&list, "\n  %-10s  %s", id, printable(p.Name))
	}
	return usagef("several match %q; show one by its identifier:%s", text, &list)
}

// The printers below write to a buffer, which keeps the first error for its Flush.

func printFacts(out io.Writer, facts []report.Fact) {
	for _, fact := range facts {
		if fact.Value != "" {
			fmt.Fprintf(out, "%-15s%s\n", fact.Name, printable(fact.Value))
		}
	}
}

// printSection puts the title in the first column's place, to save a line.
func printSection(out io.Writer, room int, section report.Section) {
	if len(section.Rows) == 0 {
		return
	}
	fmt.Fprintln(out)
	table := &textTable{out: out, room: room}
	table.addColumn(cmp.Or(section.Title, section.Columns[0].Name), section.Columns[0].IsNumber)
	for _, column := range section.Columns[1:] {
		table.addColumn(column.Name, column.IsNumber)
	}
	for _, row := range section.Rows {
		_ = table.add(row)
	}
	_ = table.flush()
}
