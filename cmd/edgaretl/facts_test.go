package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
)

// assetsOf is a file of facts with one for each value, filed a day apart.
func assetsOf(cik int, values ...string) []byte {
	var facts []string
	for i, value := range values {
		facts = append(facts, fmt.Sprintf(`{"end":"2023-12-31","val":%s,"accn":"%010d-24-%06d","fy":null,"fp":null,"form":"10-K","filed":"%s"}`,
			value, cik, i, monday+table.Date(i)))
	}
	return fmt.Appendf(nil, `{"cik":%d,"entityName":"Quillon","facts":{"us-gaap":{"Assets":{"label":null,"units":{"USD":[%s]}}}}}`, cik, strings.Join(facts, ","))
}

func factsPath(cik int) string { return "api/xbrl/companyfacts/" + edgar.FactsName(table.ID(cik)) }

func TestFactsAreExactAndUnreadableOnesKeepTheirReason(t *testing.T) {
	t.Parallel()
	u := newUser(t, saved{factsPath(1): assetsOf(1, "12345678901234567890.123456789012", "1.5E3", "1e-13", `"n/a"`, "null"), factsPath(2): []byte("{}")}.folder(t))
	r := u.counts(exitDone, counters{"companies": 1, "facts": 5, "rejected_facts": 3, "without_facts": 2}, "facts", "--cik", "1,2,3")
	expectMentions(t, r.stderr, "CIK 3 has no XBRL facts")
	u.expect("select value::varchar from company_facts order by filing_date", "12345678901234567890.123456789012", "1500.000000000000", "NULL", "NULL", "NULL")
	u.expect("select column_name, text, reason from rejected_facts order by accession_number",
		"value|1e-13|more than 12 decimal places", "value|n/a|not a number", "value|NULL|not a number")
	u.counts(exitDone, counters{"skipped": 1, "snapshots": 0}, "facts", "--cik", "1,2,3")
	u.counts(exitDone, counters{"companies": 1}, "facts", "--cik", "1", "--force")
	u.counts(exitDone, counters{"skipped": 1, "companies": 0}, "import", saved{"older.json": assetsOf(1, "7")}.folder(t))
	u.expect("select (select count(*) from company_facts), count(*) from rejected_facts", "5|3")

	sameDay := saved{"a.json": assetsOf(4, "1"), "b.json": assetsOf(4, "2")}.folder(t)
	u.counts(exitDone, counters{"companies": 1, "skipped": 1}, "import", sameDay)
	u.counts(exitDone, counters{"companies": 0, "skipped": 2}, "import", sameDay)
}

func TestFactsFollowTheLoadedCompaniesThatFileXBRL(t *testing.T) {
	t.Parallel()
	filer := func(cik, reports, isXBRL int) []byte {
		var accessions []string
		for i := range reports {
			accessions = append(accessions, fmt.Sprintf(`"%010d-24-%06d"`, cik, i))
		}
		each := func(value any) string { return strings.Repeat(fmt.Sprint(",", value), reports)[1:] }
		return fmt.Appendf(nil, `{"cik":%d,"filings":{"recent":{"accessionNumber":[%s],"filingDate":[%s],"form":[%s],"isXBRL":[%s]}}}`,
			cik, strings.Join(accessions, ","), each(`"2024-07-15"`), each(`"10-K"`), each(isXBRL))
	}
	root := saved{factsPath(1): assetsOf(1, "10"), factsPath(2): assetsOf(2, "20")}.folder(t)
	u, server := serve(t, root)
	expectMentions(t, u.exits(exitFailed, "facts").stderr, "give --cik or --ticker")
	u.exits(exitDone, "import", saved{"1": filer(1, 1, 1), "2": filer(2, 1, 1), "3": filer(3, 1, 1), "4": filer(4, 1, 0)}.folder(t))
	expectMentions(t, u.exits(exitDone, "facts", "--dry-run").stdout, "3 CIKs one by one")
	u.counts(exitDone, counters{"requests": 1, "companies": 1}, "facts", "--limit", "1")

	server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
		return strings.HasSuffix(r.Path, factsPath(2)) && edgartest.Answer(w, http.StatusOK, string(assetsOf(9, "90")))
	})
	u.counts(exitSomeFailed, counters{"failed": 1, "without_facts": 1}, "facts")
	server.SetFault(nil)
	u.counts(exitDone, counters{"requests": 1, "companies": 1}, "facts")
	u.counts(exitDone, counters{"requests": 0, "skipped": 3, "snapshots": 0}, "facts")

	// A second filing on the same day makes the company due.
	orPanic(0, os.WriteFile(filepath.Join(root, factsPath(1)), assetsOf(1, "10", "11"), 0o644))
	u.exits(exitDone, "import", saved{"1": filer(1, 2, 1)}.folder(t))
	u.counts(exitDone, counters{"requests": 1, "facts": 2}, "facts")
	u.expect("select cik, value::int from company_facts order by all", "1|10", "1|11", "2|20")
}

func TestFactsTakeTheArchiveWhenThatIsQuicker(t *testing.T) {
	t.Parallel()
	files, members := saved{}, saved{}
	var ciks []string
	for cik := 1; cik <= 30; cik++ {
		files[factsPath(cik)], members[edgar.FactsName(table.ID(cik))] = assetsOf(cik, fmt.Sprint(cik)), assetsOf(cik, fmt.Sprint(cik))
		ciks = append(ciks, fmt.Sprint(cik))
	}
	files[edgar.FactsArchive.Path] = members.zip()
	root, wanted := files.folder(t), strings.Join(ciks[1:], ",")
	single, _ := serve(t, root)
	single.counts(exitDone, counters{"requests": 29}, "facts", "--cik", wanted, "--via", "single")

	auto, server := serve(t, root)
	auto.counts(exitDone, counters{"companies": 29}, "facts", "--cik", wanted, "--rate", "10")
	if asked := paths(server.TakeRequests(), "api/"); len(asked) > 0 {
		t.Errorf("it asked for %v", asked)
	}
	expectSame(t, auto.contents(), single.contents())

	imported := newUser(t, demo)
	imported.counts(exitDone, counters{"companies": 30}, "import", filepath.Join(root, edgar.FactsArchive.Path))
	orPanic(0, os.WriteFile(filepath.Join(root, edgar.FactsArchive.Path), []byte("PK"), 0o644))
	expectMentions(t, auto.exits(exitFailed, "facts", "--via", "bulk").stderr, "cut off or damaged")
}
