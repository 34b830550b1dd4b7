package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

// expectEqualRows compares two queries' rows, of which there must be some.
func (u *user) expectEqualRows(got, want string) {
	u.Helper()
	warehousetest.Expect(u, u.snapshot(), fmt.Sprintf(
		"with got as (%s), want as (%s) select (select count(*) > 0 from want), (select count(*) from (from got except all from want)), (select count(*) from (from want except all from got))",
		got, want), "true|0|0")
}

func TestTheRealSubmissionsImportUnderAllTheirParties(t *testing.T) {
	t.Parallel()
	folder := testkit.Corpus(t, "sec", "full")
	cik := regexp.MustCompile(`(?:CENTRAL INDEX KEY:|<CIK>)\s*(\d+)`)
	var parties []string
	accessions := map[string]bool{}
	for _, file := range orPanic(os.ReadDir(folder)) {
		accession := file.Name()[:20]
		accessions[accession] = true
		header, _, _ := strings.Cut(string(orPanic(os.ReadFile(filepath.Join(folder, file.Name())))), "<DOCUMENT>")
		for _, found := range cik.FindAllStringSubmatch(header, -1) {
			parties = append(parties, fmt.Sprintf("('%s', %s)", accession, found[1]))
		}
	}
	u := newUser(t, demo)
	u.counts(exitDone, counters{"unrecognised": 0}, "import", folder)
	u.expect("select count(*) from processed_filings semi join filings using (accession_number, filing_date) where status <> 'failed'", fmt.Sprint(len(accessions)))
	u.expectEqualRows("select accession_number, cik from filing_parties", "select distinct * from (values "+strings.Join(parties, ", ")+")")
	u.counts(exitDone, counters{"snapshots": 0}, "import", folder)
}

func TestTheRealFilersImportAlikeInEitherOrder(t *testing.T) {
	t.Parallel()
	folder := testkit.Corpus(t, "sec", "submissions")
	usual, otherDates := orPanic(filepath.Glob(filepath.Join(folder, "*.json"))), filepath.Join(folder, "other-dates")
	together, first, last := newUser(t, demo), newUser(t, demo), newUser(t, demo)
	together.counts(exitDone, counters{"files": 36, "submissions": 33}, "import", folder)
	together.counts(exitDone, counters{"snapshots": 0}, "import", folder)
	first.exits(exitDone, "import", otherDates)
	first.exits(exitDone, append([]string{"import"}, usual...)...)
	last.exits(exitDone, append([]string{"import"}, usual...)...)
	last.exits(exitDone, "import", otherDates)
	expectSame(t, first.tables(submissionsTables...), together.tables(submissionsTables...))
	expectSame(t, last.tables(submissionsTables...), together.tables(submissionsTables...))

	// DuckDB's own JSON reader is the separate reading.
	files := fmt.Sprintf(`(
		select regexp_extract(filename, 'CIK(\d+)', 1)::bigint as cik, content->>'name' as name, coalesce(content->'filings'->'recent', content) as list
		from (select filename, content::json as content from read_text('%s/**/*.json')))`, folder)
	together.expectEqualRows("select cik, accession_number, filing_date from filing_parties",
		"select distinct * from (select cik, unnest(list->>'$.accessionNumber[*]'), unnest(list->>'$.filingDate[*]')::date from "+files+")")
	together.expectEqualRows("select cik, name from entities",
		"select cik, arg_max(name, coalesce(list->>'$.filingDate[0]', '')) from "+files+" where name is not null group by cik")
}

func TestTheRealFactsImportExactly(t *testing.T) {
	t.Parallel()
	folder := testkit.Corpus(t, "sec", "companyfacts")
	u := newUser(t, demo)
	u.counts(exitDone, counters{"companies": 2, "rejected_facts": 0}, "import", folder)
	u.expectEqualRows("from company_facts", fmt.Sprintf(`
		with files as (select content::json as content from read_text('%s/*.json')),
		taxonomies as (select (content->>'cik')::bigint as cik, key as taxonomy, value as v from files, json_each(content->'facts')),
		names as (select cik, taxonomy, key as concept, value as v from taxonomies, json_each(v)),
		facts as (select cik, taxonomy, concept, key as unit, unnest(value->'$[*]') as f from names, json_each(v->'units'))
		select cik, taxonomy, concept, unit, (f->>'start')::date, (f->>'end')::date, (f->>'val')::decimal(38, 12), f->>'accn', f->>'form',
			(f->>'filed')::date, (f->>'fy')::bigint, f->>'fp', f->>'frame'
		from facts`, folder))
}
