package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/urfave/cli/v3"

	"edgaretl/etl/query"
	"edgaretl/etl/warehouse"
)

func sqlCommand() *cli.Command {
	return &cli.Command{
		Name: "sql", Usage: "query the newest snapshot", ArgsUsage: "QUERY | FILE.sql | @FILE | -",
		Description: "Runs DuckDB's SQL, read-only, and prints the result of the last statement.\n\n" + example(
			`edgaretl sql "show tables"`, `edgaretl sql "describe insider_trades"`,
			`edgaretl sql "select form, count(*) from filings group by all"`, "edgaretl sql --format csv report.sql > report.csv"),
		Flags:  []cli.Flag{dataFlag(), &cli.StringFlag{Name: "format", Value: "table", Usage: "`FORMAT`: table, csv or json"}},
		Action: runSQL,
	}
}

func runSQL(ctx context.Context, c *cli.Command) error {
	format, isKnown := map[string]*query.Format{"table": nil, "csv": &query.CSV, "json": &query.JSON}[strings.ToLower(c.String("format"))]
	source := c.Args().First()
	switch {
	case !isKnown:
		return usagef("--format is table, csv or json, not %q", c.String("format"))
	case c.NArg() > 1:
		return usagef("give one query, in quotes, not %d arguments", c.NArg())
	case c.NArg() == 0 && terminalWidth(c.Reader) > 0:
		return usagef("give a query; see `%s --help`", c.FullName())
	case c.NArg() == 0:
		source = "-"
	}
	script, err := readScript(c, source)
	if err != nil {
		return err
	}
	out := awaitedWriter{c.Writer, time.AfterFunc(patience, func() {
		if terminalWidth(c.ErrWriter) > 0 {
			fmt.Fprintln(c.ErrWriter, "Still working. A filter on one CIK makes a view quick; LIMIT alone does not.")
		}
	})}
	defer out.timer.Stop()
	return read(ctx, c, func(snapshot *warehouse.Snapshot) error {
		result, err := query.Prepare(ctx, snapshot, script)
		switch {
		case errors.Is(err, query.ErrEmpty):
			return usageError{err}
		case err != nil:
			return err
		case format == nil:
			return printResult(ctx, c, result, out)
		case terminalWidth(c.Writer) > 0:
			return result.Write(ctx, *format, &printableWriter{to: out})
		}
		return result.Write(ctx, *format, out)
	})
}

// patience is how long a query may print nothing before a user at a terminal is told why.
const patience = 5 * time.Second

// awaitedWriter stops a timer when the output begins.
type awaitedWriter struct {
	to    io.Writer
	timer *time.Timer
}

func (w awaitedWriter) Write(p []byte) (int, error) {
	w.timer.Stop()
	return w.to.Write(p)
}

// readScript returns the SQL that an argument holds or names.
func readScript(c *cli.Command, argument string) (script string, err error) {
	path, isFile := strings.CutPrefix(argument, "@")
	isNamedAsSQL := strings.HasSuffix(strings.ToLower(path), ".sql") && !strings.Contains(path, "\n")
	if script = argument; isFile || isNamedAsSQL || path == "-" {
		if script, err = readText(c, path); err != nil {
			return "", usageError{err}
		}
	}
	if !utf8.ValidString(script) {
		return "", usagef("the query is not in UTF-8: save it as that")
	}
	return script, nil
}

func printResult(ctx context.Context, c *cli.Command, result *query.Result, to io.Writer) error {
	out := bufio.NewWriter(to)
	if last := result.Columns[len(result.Columns)-1]; last.Name == "explain_value" { // a drawing
		err := result.Each(ctx, func(cells []string) error {
			_, err := fmt.Fprintln(out, printableLines(cells[len(cells)-1]))
			return err
		})
		return errors.Join(err, out.Flush())
	}
	table := &textTable{out: out, room: terminalWidth(c.Writer)}
	for _, column := range result.Columns {
		table.addColumn(column.Name, column.IsNumber())
	}
	if err := result.Each(ctx, table.add); err != nil {
		return err
	}
	if err := table.flush(); err != nil {
		return err
	}
	fmt.Fprintf(out, "(%s)\n", plural(table.rows, "row"))
	return out.Flush()
}

func plural(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
