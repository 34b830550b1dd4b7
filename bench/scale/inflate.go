package main

import (
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

//go:embed inflate.sql
var inflateSQL string

// What a copy of a row has in place of a column, by its name as table.column, and its type.
var variations = []struct {
	column     *regexp.Regexp
	sqlType    string
	isFiled    bool // only in a filing's rows
	expression string
}{
	{regexp.MustCompile(`\.accession_number$`), "VARCHAR", true, "other_accession(@, filing_date - days_back)"},
	{regexp.MustCompile(`^covers_13f\.(quarter_end|period_of_report)$`), "DATE", true, "date_trunc('quarter', filing_date - days_back)::date - 1"},
	{regexp.MustCompile(`_date$|listed_on$|period_of_report$`), "DATE", true, "@ - days_back"},
	{regexp.MustCompile(`\.(shares|shares_owned|value_as_filed|table_value|voting_sole)$`), "DECIMAL", true, "@ * (1 + hash(accession_number, copy) % 97)::integer"},
	{regexp.MustCompile(`\.sha256$`), "VARCHAR", true, "sha256(@ || copy)"},
	{regexp.MustCompile(`cik$`), "BIGINT", false, "@ + 10000 * population"},
	{regexp.MustCompile(`(person|company|address|phone)_id$`), "BIGINT", false, "if(population = 0 or @ is null, @, (hash(hash(@, population)) >> 1)::bigint)"},
	{regexp.MustCompile(`\.(name|manager_name)$`), "VARCHAR", false, "tag(population) || @"},
	{regexp.MustCompile(`\.(normalized_name|last_name|street1|ticker|issuer_ticker)$`), "VARCHAR", false, "upper(tag(population)) || @"},
}

var partyTables = []string{"entities", "entity_tickers", "entity_former_names", "persons", "companies", "addresses", "phones"}

type inflation struct {
	Table, Changes string
	IsFiled        bool
	Part           int
}

// inflate gives the filings of a day so many days of history. The raw store stays as it is.
func inflate(folder warehouse.Folder, day table.Date, days int) error {
	const step = 100 // days in a statement
	var statements []inflation
	for _, t := range slices.Concat(schema.Durable(), schema.Parsed()) {
		has := func(name string) bool {
			return slices.ContainsFunc(t.Columns, func(c table.Column) bool { return c.Name == name })
		}
		if slices.Contains(partyTables, t.Name) {
			statements = append(statements, inflation{Table: t.Name, Changes: changes(t, false)})
		} else if has("accession_number") && has("filing_date") {
			for part := days / step; part >= 0; part-- {
				statements = append(statements, inflation{t.Name, changes(t, true), true, part})
			}
		}
	}
	var script strings.Builder
	args := map[string]any{"Day": day, "Days": days, "Step": step, "Statements": statements}
	if err := template.Must(template.New("").Parse(inflateSQL)).Execute(&script, args); err != nil {
		return err
	}
	db, err := sql.Open("duckdb", folder.Database())
	if err != nil {
		return err
	}
	_, err = db.Exec(script.String())
	return errors.Join(err, db.Close())
}

func changes(t *table.Schema, isFiled bool) string {
	var list []string
	for _, c := range t.Columns {
		for _, v := range variations {
			if v.column.MatchString(t.Name+"."+c.Name) && strings.HasPrefix(c.SQLType, v.sqlType) && (isFiled || !v.isFiled) {
				list = append(list, fmt.Sprint(strings.ReplaceAll(v.expression, "@", c.Name), " as ", c.Name))
				break
			}
		}
	}
	return strings.Join(list, ", ")
}
