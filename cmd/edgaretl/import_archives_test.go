package main

import (
	"slices"
	"strings"
	"testing"

	"edgaretl/internal/edgartest"
)

func TestAnImportedFeedKeepsReleasesAndDeletionsAndNoticesACut(t *testing.T) {
	t.Parallel()
	member := func(n int, tags ...string) []byte { return edgartest.InFeed(edgartest.Form4(n, monday), tags...) }
	day := saved{"1.nc": member(1), "2.nc": member(2), "3.corr01": member(3, "<CORRECTION>", "<PRIVATE-TO-PUBLIC>")}.tar()
	nextDay := saved{"1.corr01": edgartest.Deletion(edgartest.Accession(1, monday), monday+1)}.tar()
	const endMark = 1024
	u := newUser(t, demo)
	r := u.counts(exitSomeFailed, counters{"parsed": 2}, "import", saved{"inside.tar": day[:len(day)-2*endMark]}.folder(t))
	expectMentions(t, r.stderr, "inside.tar: the file is cut off")
	r = u.counts(exitSomeFailed, counters{"parsed": 1, "failed": 1}, "import", saved{"between.tar": day[:len(day)-endMark]}.folder(t))
	expectMentions(t, r.stderr, "between.tar: the file is cut off")

	days := saved{"a.nc.tar.gz": gzipOf(day), "b.nc.tar.gz": gzipOf(nextDay)}.folder(t)
	u.counts(exitDone, counters{"deletions": 1}, "import", days)
	u.counts(exitDone, counters{"snapshots": 0}, "import", days)
	u.expect("select accession_number from ownership_transactions order by 1", edgartest.Accession(2, monday), edgartest.Accession(3, monday))
}

// tables is contents for some tables.
func (u *user) tables(names ...string) []string {
	u.Helper()
	return slices.DeleteFunc(u.contents(), func(line string) bool { return !slices.Contains(names, strings.Split(line, "|")[0]) })
}

var submissionsTables = []string{"entities", "entity_tickers", "entity_former_names", "filings", "filing_parties", "submissions_pages", "sic_codes"}

func TestANewerArchiveOverAnOlderOneGivesWhatSingleRequestsDo(t *testing.T) {
	t.Parallel()
	archive := func(filings int) (path string, mirror *edgartest.Mirror) {
		mirror = form4s(filings, -9)
		mirror.RecentRows = 4
		members := saved{"placeholder.txt": nil}
		for name, body := range mirror.Catalog() {
			if name, isFiler := strings.CutPrefix(name, "submissions/"); isFiler {
				members[name] = body
			}
		}
		return saved{"submissions.zip": members.zip()}.folder(t), mirror
	}
	older, _ := archive(13)
	newer, mirror := archive(20)
	single := newUser(t, writeMirror(t, mirror))
	single.exits(exitDone, "submissions", "--cik", "9000000,9000001,8000000,8000001,8000002,8000003")

	u := newUser(t, demo)
	u.exits(exitDone, "import", older)
	u.counts(exitDone, counters{"submissions": 6}, "import", newer)
	expectSame(t, u.tables(submissionsTables...), single.tables(submissionsTables...))
	u.expect("select value = (select max(filing_date) from filings)::varchar from warehouse_state where name = 'submissions_archive'", "true")
	u.counts(exitDone, counters{"snapshots": 0}, "import", newer)
}
