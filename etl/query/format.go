package query

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	sqlfiles "edgaretl/sql"
)

// Format is a way to write a result.
type Format struct {
	Name    string
	options string
	// column returns the expression that writes a column, and its name.
	column func(c Column, value string) (expression, name string)
}

// The formats. None rounds a number.
var (
	// CSV puts an apostrophe before text that a spreadsheet would run as a formula.
	CSV = Format{"csv", "format csv, header", csvColumn}
	// JSON is one array of objects.
	JSON = Format{"json", "format json, array", jsonColumn}
	// Parquet is compressed with zstd.
	Parquet = Format{"parquet", "format parquet, compression zstd", parquetColumn}
)

var (
	numberType   = regexp.MustCompile(`^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|BIGNUM|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\))$`)
	fractionType = regexp.MustCompile(`^DECIMAL\(\d+,[1-9]\d*\)$`)
	hugeType     = regexp.MustCompile(`\b(U?HUGEINT|BIGNUM)\b`)
)

// IsNumber reports whether the column holds numbers.
func (c Column) IsNumber() bool { return numberType.MatchString(c.Type) }

// IsNested reports whether the column holds lists, structs or maps.
func (c Column) IsNested() bool {
	return strings.HasSuffix(c.Type, "]") || strings.HasPrefix(c.Type, "STRUCT") || strings.HasPrefix(c.Type, "MAP")
}

// ParquetType is the column's type in Parquet, where DuckDB would turn a sum of integers into a DOUBLE.
func (c Column) ParquetType() string { return hugeType.ReplaceAllString(c.Type, "DECIMAL(38,0)") }

// asText leaves out the zeros that fill a decimal up to its scale.
func (c Column) asText(value string) string {
	if fractionType.MatchString(c.Type) {
		// Widened, since a decimal with no room for whole digits is written as ".5".
		return fmt.Sprintf("rtrim(rtrim((%s + 0)::varchar, '0'), '.')", value)
	}
	return value + "::varchar"
}

const formulaStarts = "=+-@\t\r\n"

func csvColumn(c Column, value string) (expression, name string) {
	if name = c.Name; strings.IndexAny(name, formulaStarts) == 0 { // PIVOT makes names of filed text
		name = "'" + name
	}
	if expression = c.asText(value); c.IsNumber() || c.Type == "DATE" {
		return expression, name
	}
	var codes []string
	for _, start := range formulaStarts {
		codes = append(codes, strconv.Itoa(int(start)))
	}
	return fmt.Sprintf(`if(ascii(%[1]s) in (%[2]s) and not regexp_full_match(%[1]s, '-\d+(\.\d+)?'), '''' || %[1]s, %[1]s)`,
		expression, strings.Join(codes, ", ")), name
}

// jsonColumn leaves a decimal its zeros: as text cast to JSON, it would pass through a DOUBLE.
func jsonColumn(c Column, value string) (expression, name string) {
	if c.Type == "FLOAT" || c.Type == "DOUBLE" { // JSON has no NaN and no infinity
		value = fmt.Sprintf("if(isfinite(%[1]s), %[1]s::varchar::double, null)", value)
	}
	return value, c.Name
}

func parquetColumn(c Column, value string) (expression, name string) {
	if c.ParquetType() != c.Type {
		value += "::" + c.ParquetType()
	}
	return value, c.Name
}

// WriteFile writes the result to a file, whose path must be absolute.
func (r *Result) WriteFile(ctx context.Context, format Format, path string) error {
	columns := make([]string, len(r.Columns))
	for i, c := range r.Columns {
		expression, name := format.column(c, fmt.Sprintf("#%d", i+1))
		columns[i] = expression + " as " + sqlfiles.QuoteName(name)
	}
	return r.copy(ctx, strings.Join(columns, ", "), format.options, path)
}

func (r *Result) copy(ctx context.Context, columns, options, path string) error {
	return exec(ctx, r.snapshot, fmt.Sprintf("copy (select %s from %s) to %s (%s, use_tmp_file false)", columns, r.relation, sqlfiles.QuoteText(path), options))
}

// Write writes the result as it is computed.
func (r *Result) Write(ctx context.Context, format Format, to io.Writer) error {
	return pipe(func(path string) error { return r.WriteFile(ctx, format, path) }, func(from io.Reader) error {
		_, err := io.Copy(to, from)
		return err
	})
}

// Each hands over each row as text to show, with "NULL" for none.
func (r *Result) Each(ctx context.Context, take func(cells []string) error) error {
	cells := make([]string, len(r.Columns))
	for i, c := range r.Columns {
		cells[i] = fmt.Sprintf("coalesce(%s, 'NULL')", c.asText(fmt.Sprintf("#%d", i+1)))
	}
	write := func(path string) error {
		return r.copy(ctx, strings.Join(cells, ", "), "format csv, header false", path)
	}
	return pipe(write, func(from io.Reader) error {
		for rows := csv.NewReader(from); ; {
			row, err := rows.Read()
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			if err := take(row); err != nil {
				return err
			}
		}
	})
}

// pipe lets DuckDB, which writes only to paths, write to a reader. A reader that gives up stops it.
func pipe(write func(path string) error, read func(io.Reader) error) error {
	out, in, err := os.Pipe()
	if err != nil {
		return err
	}
	written := make(chan error)
	go func() { written <- errors.Join(write(fmt.Sprintf("/dev/fd/%d", in.Fd())), in.Close()) }()
	// The reader's error comes first, as it leaves the writer only a broken pipe.
	err = errors.Join(read(out), out.Close())
	return cmp.Or(err, <-written)
}
