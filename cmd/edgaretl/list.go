package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// list reads a flag that is repeated, has commas or names a file with @. An empty list never means everything.
func list[T any](c *cli.Command, flag string, parse func(string) (T, error)) (values []T, err error) {
	add := func(item string) error {
		value, err := parse(item)
		values = append(values, value)
		return err
	}
	for _, item := range c.StringSlice(flag) {
		item = strings.TrimSpace(item)
		if path, isFile := strings.CutPrefix(item, "@"); isFile {
			err = readList(c, path, flag, add)
		} else if item != "" {
			err = add(item)
		}
		if err != nil {
			return nil, usagef("--%s: %w", flag, err)
		}
	}
	if c.IsSet(flag) && len(values) == 0 {
		return nil, usagef("--%s is an empty list; leave it out to select without it", flag)
	}
	return values, nil
}

func readList(c *cli.Command, path, flag string, add func(string) error) error {
	text, err := readText(c, path)
	if err != nil {
		return err
	}
	rows, err := readSheet(text)
	if err == nil {
		err = addColumn(rows, flag, add)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// sheetRow is a row that is not empty, without the empty cells at its end.
type sheetRow struct {
	line  int
	cells []string
}

var (
	// Excel reads a first line such as "sep=;" as the separator.
	separatorLine = regexp.MustCompile(`^"?sep=(.)"?\n`)
	quoted        = regexp.MustCompile(`"[^"]*"`)
	// Spreadsheets keep leading zeros as ="0123" or '0123, and data frames write 123 as 123.0.
	keptZeros   = regexp.MustCompile(`=""([\w-]+)""|="([\w-]+)"`)
	dressedCell = regexp.MustCompile(`^(?:'([^']*)'?|(\d+)\.0)$`)
	totalLabel  = regexp.MustCompile(`(?i)^(grand )?totals?:?$`)
	// A heading names its column by a word: "Issuer CIK", "cik_str", "tickers".
	headings = map[string]*regexp.Regexp{
		"cik":       regexp.MustCompile(`(?i)^\D*(cik|central.index.key)\D*$`),
		"ticker":    regexp.MustCompile(`(?i)ticker|symbol`),
		"accession": regexp.MustCompile(`(?i)^\D*(accession|adsh)\D*$`),
		"form":      regexp.MustCompile(`(?i)^(forms?|(form|filing).?types?|type)$`),
	}
)

func readSheet(text string) (rows []sheetRow, err error) {
	separator := ','
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		separator, text = []rune(declared[1])[0], text[len(declared[0])-1:]
	} else {
		bare := quoted.ReplaceAllString(text, "")
		for _, other := range "\t;|" {
			if strings.Count(bare, string(other)) >= max(1, strings.Count(bare, string(separator))) {
				separator = other
			}
		}
	}
	sheet := csv.NewReader(strings.NewReader(keptZeros.ReplaceAllString(text, "$1$2")))
	sheet.Comma, sheet.FieldsPerRecord, sheet.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := sheet.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := sheet.FieldPos(0)
		for i, cell := range cells {
			cells[i] = dressedCell.ReplaceAllString(strings.TrimSpace(cell), "$1$2")
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if len(cells) > 0 && !strings.HasPrefix(cells[0], "# ") {
			rows = append(rows, sheetRow{line, cells})
		}
	}
}

// addColumn takes the column whose heading names the flag or, with no heading, the only column or the only row.
func addColumn(rows []sheetRow, flag string, add func(string) error) error {
	if len(rows) == 0 {
		return nil
	}
	// Rows of one cell above a table of several columns are its title.
	if first := slices.IndexFunc(rows, func(r sheetRow) bool { return len(r.cells) > 1 }); first > 0 && slices.ContainsFunc(rows[first].cells, headings[flag].MatchString) {
		rows = rows[first:]
	}
	heading := rows[0].cells
	column, err := findColumn(heading, flag)
	switch {
	case err != nil:
		return err
	case column >= 0:
		rows = rows[1:]
	case len(rows) == 1:
		rows = nil
		for _, cell := range slices.DeleteFunc(heading, func(cell string) bool { return cell == "" }) {
			rows = append(rows, sheetRow{1, []string{cell}})
		}
		fallthrough
	default:
		column, heading = 0, []string{flag}
	}
	for i, row := range rows {
		if i == len(rows)-1 && len(heading) > 1 && totalLabel.MatchString(row.cells[0]) { // a sum of CIKs looks like a CIK
			return fmt.Errorf("line %d is a row of totals: delete it", row.line)
		} else if len(row.cells) > len(heading) {
			return fmt.Errorf("line %d has %d values: give one a line, or a heading for each column with %q among them", row.line, len(row.cells), flag)
		} else if len(row.cells) <= column || row.cells[column] == "" {
			return fmt.Errorf("line %d has no %s", row.line, flag)
		} else if err := add(row.cells[column]); err != nil {
			return fmt.Errorf("line %d: %w", row.line, err)
		}
	}
	return nil
}

// findColumn returns -1 for a row that is no heading.
func findColumn(row []string, flag string) (int, error) {
	isExact := func(cell string) bool { return strings.EqualFold(cell, flag) }
	for _, names := range []func(string) bool{isExact, headings[flag].MatchString} {
		if column := slices.IndexFunc(row, names); column >= 0 {
			if slices.ContainsFunc(row[column+1:], names) {
				return 0, fmt.Errorf("several columns could hold the %s: head only the right one %[1]q", flag)
			}
			return column, nil
		}
	}
	return -1, nil
}
