package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/mdm"
	"edgaretl/etl/warehouse"
)

const partyHelp = "A party is a CIK, an LEI, a master ID, or ACCESSION:POSITION of a row in roles.\n\n"

func masterCommand() *cli.Command {
	return &cli.Command{
		Name: "master", Usage: "give each company and person one identity, explain it, or overrule it",
		Description: example("edgaretl master --dry-run", "edgaretl master explain 320193 HWUPKR0MPOU8FGXBT394"),
		Flags:       append(masterFlags(), &cli.BoolFlag{Name: "force", Local: true, Usage: "master every record again, changed or not"}),
		Action: func(ctx context.Context, c *cli.Command) error {
			if c.Args().Present() {
				return needsSubcommand(ctx, c)
			}
			return master(ctx, c, nil)
		},
		Commands: []*cli.Command{
			{
				Name: "explain", ArgsUsage: "A B", Usage: "say why two parties are, or are not, one",
				Description:  partyHelp + example("edgaretl master explain 1214156 0001234567-24-000001:3"),
				Flags:        []cli.Flag{dataFlag(), &cli.BoolFlag{Name: "json", Usage: "print the explanation as JSON"}},
				ArgValidator: takesArguments, Action: explain,
			},
			decisionCommand(mdm.Merge, "A B", "make two parties one", `1214156 0001234567-24-000001:3 --reason "same biography"`),
			decisionCommand(mdm.Split, "A B", "keep two parties apart", `0001234567-24-000001:3 1214156 --reason "his father"`),
			decisionCommand(mdm.Set, "PARTY FIELD VALUE", "override a master's name, address, phone or jurisdiction",
				`320193 address "1 Apple Park Way||Cupertino|CA|95014" --reason "as in the 10-K"`),
			decisionCommand(mdm.Undo, "DECISION", "take back a decision, by its number in steward_decisions", `3 --reason "wrong person"`),
		},
	}
}

// masterFlags are local, or explain would inherit and ignore them.
func masterFlags() []cli.Flag {
	return append(writerFlags(),
		&cli.BoolFlag{Name: "dry-run", Local: true, Usage: "show the effects and write nothing"},
		&cli.StringFlag{Name: "batch-bytes", Local: true, DefaultText: strconv.Itoa(mdm.DefaultBatchBytes), Usage: "at most `N` bytes of effects in a batch"},
		&cli.StringFlag{Name: "batch-records", Local: true, DefaultText: strconv.Itoa(mdm.DefaultBatchRecords), Usage: "at most `N` effects in a batch"},
	)
}

// takesArguments checks a subcommand's arguments against its usage.
func takesArguments(_ context.Context, c *cli.Command) error {
	if c.NArg() != len(strings.Fields(c.ArgsUsage)) {
		return usagef("%s takes %s; see `%[1]s --help`", c.FullName(), c.ArgsUsage)
	}
	return nil
}

func decisionCommand(action mdm.Action, arguments, usage, sample string) *cli.Command {
	description := example(fmt.Sprintf("edgaretl master %s %s", action, sample))
	if action != mdm.Undo {
		description = partyHelp + description
	}
	return &cli.Command{
		Name: string(action), ArgsUsage: arguments, Usage: usage, Description: description,
		Flags:        append(masterFlags(), &cli.StringFlag{Name: "reason", Usage: "why: `TEXT` for the journal (required)"}),
		ArgValidator: takesArguments,
		Action: func(ctx context.Context, c *cli.Command) error {
			decision, err := readDecision(action, c.Args().Slice(), c.String("reason"))
			if err != nil {
				return usageError{err}
			}
			return master(ctx, c, &decision)
		},
	}
}

func readDecision(action mdm.Action, args []string, reason string) (d mdm.Decision, err error) {
	d = mdm.Decision{Action: action, Reason: strings.TrimSpace(reason)}
	if d.Reason == "" {
		return d, errors.New("give --reason: the journal keeps why each decision was made")
	}
	switch action {
	case mdm.Undo:
		d.Undoes, err = parseCount(args[0])
		return d, err
	case mdm.Set:
		args, d.Field, d.Value = args[:1], strings.ToLower(args[1]), args[2]
		if _, err := mdm.ParseSetting(d.Field, d.Value); err != nil {
			return d, err
		}
	}
	for _, arg := range args {
		reference, err := mdm.ParseReference(arg)
		if err != nil {
			return d, err
		}
		d.Parties = append(d.Parties, mdm.Party{Reference: reference})
	}
	return d, nil
}

func parseCount(text string) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%.40q is not a whole number above 0", text)
	}
	return n, nil
}

// someRefused ends a command with the exit code of errSomeFailed.
type someRefused struct{}

func (someRefused) Error() string {
	return "finished, but some records were refused: match_refusals lists them"
}
func (someRefused) Is(target error) bool { return target == errSomeFailed }

func master(ctx context.Context, c *cli.Command, decision *mdm.Decision) error {
	options := mdm.Options{Force: c.Bool("force")}
	var errs [2]error
	options.BatchBytes, errs[0] = optional(c, "batch-bytes", parseCount)
	options.BatchRecords, errs[1] = optional(c, "batch-records", parseCount)
	if err := errors.Join(errs[:]...); err != nil {
		return usageError{err}
	}
	if c.Bool("dry-run") {
		return rehearseMaster(ctx, c, options, decision)
	}
	var summary mdm.Summary
	err := writeOffline(ctx, c, func(ctx context.Context, p *etl.Pipeline) (err error) {
		summary, err = p.MasterWith(ctx, options, decision)
		return err
	})
	if err == nil && len(summary.Refused) > 0 {
		return someRefused{}
	}
	return err
}

func rehearseMaster(ctx context.Context, c *cli.Command, options mdm.Options, decision *mdm.Decision) error {
	folder, err := dataFolder(c)
	if err != nil {
		return err
	}
	summary, err := etl.RehearseMaster(ctx, folder, options, decision)
	if err != nil {
		return err
	}
	lines := []string{fmt.Sprintf("dry run: changed records %d, effects %d, batches %d", summary.Changed, summary.Rows(), summary.Batches)}
	for _, tally := range summary.Effects {
		lines = append(lines, fmt.Sprintf("  %s: %s %d", tally.Target, tally.Action, tally.Rows))
	}
	if len(summary.Samples) > 0 {
		lines = slices.Concat(lines, []string{"the first of each kind:"}, summary.Samples)
	}
	for _, refusal := range summary.Refused {
		lines = append(lines, refusal.Error())
	}
	return printLinesOrJSON(c, lines, summary)
}

func explain(ctx context.Context, c *cli.Command) error {
	a, errA := mdm.ParseReference(c.Args().Get(0))
	b, errB := mdm.ParseReference(c.Args().Get(1))
	if err := errors.Join(errA, errB); err != nil {
		return usageError{err}
	}
	return read(ctx, c, func(snapshot *warehouse.Snapshot) error {
		explanation, err := mdm.Explain(ctx, snapshot, a, b)
		if err != nil {
			return err
		}
		var lines []string
		for _, party := range explanation.Parties {
			where := "in GLEIF only"
			if party.MasterID != "" {
				where = "in master " + party.MasterID
			}
			lines = append(lines, fmt.Sprintf("%s is %s, %s", party.Reference, party.Name, where))
		}
		lines = append(lines, map[bool]string{true: "They are one:", false: "They are not one:"}[explanation.AreOne])
		for _, reason := range explanation.Reasons {
			lines = append(lines, "  "+reason)
		}
		return printLinesOrJSON(c, lines, explanation)
	})
}

func printLinesOrJSON(c *cli.Command, lines []string, whole any) error {
	if c.Bool("json") {
		return json.NewEncoder(c.Writer).Encode(whole)
	}
	for i, line := range lines {
		lines[i] = printable(line)
	}
	_, err := fmt.Fprintln(c.Writer, strings.Join(lines, "\n"))
	return err
}
