package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

func TestSPACsAreFoundAndTheirFilingsDownloaded(t *testing.T) {
	t.Parallel()
	var mirror edgartest.Mirror
	n := 0
	for i, name := range []string{"Tern Acquisition Corp", "Skua Capital Corp", "Petrel Foods Inc"} {
		for year, form := range []string{"DRS", "S-1", "S-1MEF", "8-K", "8-K/A", "10-K"} {
			day, filer := table.NewDate(2001+4*year, 3, 1+i), edgartest.Party{Role: "FILER", CIK: table.ID(7001 + i), Name: name}
			mirror.Add(edgartest.Submission(edgartest.Accession(n, day), form, day, "Text.", filer))
			n++
		}
	}
	u := newUser(t, writeWithArchives(t, &mirror))
	u.exits(exitDone, "submissions", "--cik", "7003")
	if out := u.exits(exitDone, "spac", "candidates").stdout; !strings.Contains(out, "0 candidates among 1 CIK, which is not all of EDGAR: `edgaretl submissions --via bulk`") {
		t.Error(out)
	}
	if r := u.counts(exitDone, counters{"matched": 0}, "spac", "download", "everything"); !strings.Contains(r.stderr, "no SPAC candidate") {
		t.Error(r.stderr)
	}
	u.counts(exitDone, counters{"submissions": 3}, "submissions", "--via", "bulk")
	out := u.exits(exitDone, "spac", "candidates").stdout
	for _, want := range []string{"7001  Tern Acquisition Corp  high        strong name; registered 2001-03-01", "2 candidates among 3 CIKs, all of EDGAR as of 2021-03-03"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}

	u.estimates(counters{"filings": 12, "requests": 12}, "spac", "download", "everything", "--dry-run")
	for _, step := range []struct {
		args                string
		matched, downloaded int
	}{
		{"registration --limit 1", 1, 1},
		{"registration --confidence high", 3, 3},
		{"registration --form S-1,10-K", 2, 1},
		{"8k --cik 7003", 0, 0},
		{"8k --cik 7001,7003", 2, 2},
		{"everything --from 2017-01-01 --to 2020-12-31", 2, 1},
		{"everything", 12, 4},
		{"everything --force --limit 2", 2, 2},
	} {
		want := counters{"matched": step.matched, "downloaded": step.downloaded, "skipped": step.matched - step.downloaded}
		u.counts(exitDone, want, strings.Fields("spac download "+step.args)...)
	}
	u.expect("select cik, count(*) from documents join filing_headers using (accession_number) group by cik order by cik", "7001|6", "7002|6")
	for _, wrong := range []string{"", "all", "8k --form S-1", "8k --confidence sure", "8k --via fast"} {
		u.exits(exitUsage, strings.Fields("spac download "+wrong)...)
	}
}

func TestTheGradesOfRealFilers(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(testkit.Corpus(t, "sec", "submissions", "CIK??????????.json"))
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, demo)
	u.exits(exitDone, append([]string{"import"}, files...)...)
	u.expect("select count(*) from entities", fmt.Sprint(len(files)))
	// Solidion was a SPAC too, but under a name and a code that tell nothing.
	u.expect("select name, confidence, reasons from spac_candidates order by cik",
		"Vincerx Pharma, Inc.|high|[strong former name LifeSci Acquisition Corp. registered 2019-12-12]",
		"Learn CW Investment Corp|high|[SIC 6770 weak name registered 2021-03-29]",
		"Keen Vision Acquisition Corp.|high|[SIC 6770 strong name registered 2023-02-09]")
}
