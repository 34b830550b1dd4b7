package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"edgaretl/etl/query"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write tables, views or a query as Parquet or CSV", ArgsUsage: "[TABLE...]",
		Description: "Writes the named tables and views, or all of them, and lists the files in manifest.json.\n" +
			"Repeating it rewrites only what has changed.\n\n" + example(
			"edgaretl export --out lake", "edgaretl export --out sheets --format csv entities form_d_raises",
			`edgaretl export --out lake --name apple --query "from insider_trades where issuer_cik = 320193"`),
		Flags: append(writerFlags(),
			&cli.StringFlag{Name: "out", Usage: "the folder `DIR` to write to", TakesFile: true},
			&cli.StringFlag{Name: "format", Value: "parquet", Usage: "`FORMAT`: parquet or csv"},
			&cli.StringFlag{Name: "query", Usage: "export the result of this `SQL`, or of a FILE.sql, @FILE or - for stdin"},
			&cli.StringFlag{Name: "name", Value: "query", Usage: "the `NAME` of the query's file"},
		),
		Action: runExport,
	}
}

func runExport(ctx context.Context, c *cli.Command) error {
	format, isKnown := map[string]query.Format{"parquet": query.Parquet, "csv": query.CSV}[strings.ToLower(c.String("format"))]
	switch {
	case c.String("out") == "":
		return usagef("give the folder to write to, as in `%s --out lake`", c.FullName())
	case strings.Contains(c.String("out"), "://"):
		return usagef("--out is a local folder; copy that to %s afterwards", c.String("out"))
	case !isKnown:
		return usagef("--format is parquet or csv, not %q", c.String("format"))
	case c.IsSet("query") && c.Args().Present():
		return usagef("give tables or --query, not both")
	case c.IsSet("name") && !c.IsSet("query"):
		return usagef("--name names the file of a --query")
	}
	return read(ctx, c, func(snapshot *warehouse.Snapshot) error {
		relations, err := chooseRelations(ctx, c, snapshot)
		if err != nil {
			return err
		}
		d, began := &display{out: c.ErrWriter}, time.Now()
		d.progress.Begin("export")
		d.progress.Expect(int64(len(relations)))
		export := parquet.Export{Snapshot: snapshot, Format: format, Starting: func(name string) {
			if d.progress.Describe(name); name != relations[0].Name {
				d.progress.Advance(1)
			}
		}}
		stop := d.start()
		summary, err := export.To(ctx, c.String("out"), relations)
		stop()
		switch {
		case errors.Is(err, query.ErrEmpty):
			return usageError{err}
		case err != nil:
			return err
		case c.Bool("json"):
			return json.NewEncoder(c.Writer).Encode(summary)
		}
		_, err = fmt.Fprintf(c.Writer, "export: %s with %s in %s; %s written, %d unchanged (%s)\n", plural(summary.Datasets, "dataset"),
			plural(summary.Rows, "row"), c.String("out"), plural(summary.FilesWritten, "file"), summary.FilesUnchanged, time.Since(began).Round(100*time.Millisecond))
		return err
	})
}

func chooseRelations(ctx context.Context, c *cli.Command, snapshot *warehouse.Snapshot) (chosen []parquet.Relation, err error) {
	all, err := parquet.Relations(ctx, snapshot)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(all))
	for i, r := range all {
		names[i] = r.Name
	}
	if c.IsSet("query") {
		return namedQuery(c, names)
	} else if !c.Args().Present() {
		return slices.DeleteFunc(all, parquet.Relation.IsInternal), nil
	}
	for name := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(strings.Join(c.Args().Slice(), " "), ",", " "))) {
		if at := slices.Index(names, name); at < 0 {
			return nil, usagef("there is no table or view %q.%s", name, didYouMean(name, names))
		} else if !slices.Contains(chosen, all[at]) {
			chosen = append(chosen, all[at])
		}
	}
	if len(chosen) == 0 {
		return nil, usagef("the list of tables is empty; leave it out to export all")
	}
	return chosen, nil
}

var fileName = regexp.MustCompile(`^[\pL\d][\pL\d_-]{0,99}$`)

func namedQuery(c *cli.Command, tables []string) ([]parquet.Relation, error) {
	name := c.String("name")
	if !fileName.MatchString(name) {
		return nil, usagef("--name %q must be a short word of letters, digits, _ and -", name)
	} else if slices.Contains(tables, strings.ToLower(name)) {
		return nil, usagef("--name %s is that of a table or view; choose another", name)
	}
	script, err := readScript(c, c.String("query"))
	if err == nil && script == "" {
		err = usageError{query.ErrEmpty}
	}
	return []parquet.Relation{{Name: name, Query: script}}, err
}
