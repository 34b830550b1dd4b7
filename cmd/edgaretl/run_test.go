package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/edgartest"
)

var monday = table.NewDate(2024, time.July, 15)

// form4s returns a mirror of n Form 4s, one every so many days back from monday.
func form4s(n, daysApart int) *edgartest.Mirror {
	mirror := &edgartest.Mirror{RecentRows: 4}
	for i := range n {
		mirror.Add(edgartest.Form4(i, monday-table.Date(i*daysApart)))
	}
	return mirror
}

func paths(requests []edgartest.Request, containing string) (matching []string) {
	for _, r := range requests {
		if strings.Contains(r.Path, containing) {
			matching = append(matching, r.Path)
		}
	}
	return matching
}

const documentPaths = "/edgar/data/"

func TestARepeatedRunFetchesNothingAndChangesNothing(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(30, 5)))
	u.counts(exitDone, counters{"matched": 30, "downloaded": 30, "parsed": 30, "submissions": 9}, "run", "--from", "2024-01-01")
	requests := server.TakeRequests()
	if documents, filers := paths(requests, documentPaths), paths(requests, "/submissions/"); len(documents) != 30 || len(filers) != 9+3*2+6 {
		t.Errorf("%d documents and %d submissions files were fetched", len(documents), len(filers))
	}
	u.expect("select count(*), sum(shares) from ownership_transactions", "30|435")
	u.expect("select count(*), count(*) filter (is_person), count(distinct ticker) from entities left join entity_tickers using (cik)", "9|6|3")

	u.counts(exitDone, counters{"matched": 30, "skipped": 30, "downloaded": 0, "snapshots": 0}, "run", "--from", "2024-01-01")
	if again := server.TakeRequests(); len(paths(again, documentPaths))+len(paths(again, "/submissions/")) > 0 {
		t.Errorf("asked again for %v", again)
	}
}

func TestTheStagesOneByOneGiveWhatRunGives(t *testing.T) {
	t.Parallel()
	whole, apart := newUser(t, demo), newUser(t, demo)
	whole.exits(exitDone, "run", "--from", "2024-01-01", "--to", "2024-12-31")
	for _, stage := range []string{"index", "submissions", "fetch", "parse"} {
		apart.exits(exitDone, stage, "--from", "2024-01-01", "--to", "2024-12-31")
	}
	apart.counts(exitDone, counters{"downloaded": 0, "parsed": 0, "submissions": 0}, "run", "--from", "2024-01-01", "--to", "2024-12-31")
	expectSame(t, apart.contents(), whole.contents())
}

func TestALimitBoundsTheWholeRun(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(60, 2)))
	u.counts(exitDone, counters{"matched": 5, "downloaded": 5}, "run", "--from", "1993-01-01", "--limit", "5")
	requests := server.TakeRequests()
	if indexes := paths(requests, "/master."); slices.ContainsFunc(indexes, func(path string) bool { return !strings.Contains(path, "2024/QTR3") }) {
		t.Errorf("indexes: %v", indexes)
	}
	u.expect("select cik from entities order by cik", "8000000", "9000000")
	u.expect("select max(shares) from ownership_transactions", "4")

	u.counts(exitDone, counters{"matched": 12, "skipped": 5, "downloaded": 7}, "run", "--from", "1993-01-01", "--limit", "7")
}

func TestALimitIsMetWhereMostRowsFailTheFilter(t *testing.T) {
	t.Parallel()
	var mirror edgartest.Mirror
	for i := range 600 {
		if day := monday - table.Date(i/3); i%50 == 49 {
			mirror.Add(edgartest.Form4(i, day))
		} else {
			mirror.Add(edgartest.Form8K(i, day))
		}
	}
	u := newUser(t, writeMirror(t, &mirror))
	u.counts(exitDone, counters{"matched": 9, "downloaded": 9}, "run", "--from", "2020-01-01", "--limit", "9")
	u.expect("select form, count(*) from documents group by form", "4|9")
}

func TestFollowingLeavesNoGap(t *testing.T) {
	t.Parallel()
	mirror := form4s(4, 4)
	root := writeMirror(t, mirror)
	u := newUser(t, root)
	u.counts(exitDone, counters{"downloaded": 2}, "run")

	// Weeks pass. One filing joins an index that was read, and one is released half a year after its date.
	mirror.Add(edgartest.Form4(10, monday+10), edgartest.Form4(11, monday+100), edgartest.Form4(12, monday+101))
	mirror.AddLate(monday+20, edgartest.Form4(13, monday-180))
	mirror.Add(edgartest.Form4(14, monday))
	if err := mirror.Write(root); err != nil {
		t.Fatal(err)
	}
	u.counts(exitDone, counters{"downloaded": 1}, "run", "--limit", "1")
	u.counts(exitDone, counters{"downloaded": 1}, "run", "--from", (monday + 100).String())
	u.counts(exitDone, counters{"downloaded": 3}, "run")
	u.expect("select list(shares::int order by shares) from ownership_transactions", "[0 1 10 11 12 13 14]")
}

func TestAHolidayIsNoErrorAndAThrottledDayIsNoHoliday(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(3, 3)))
	week := []string{"run", "--from", (monday - 6).String(), "--to", monday.String(), "--block-pause", "10ms"}
	server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
		return strings.Contains(r.Path, "master.20240712") && edgartest.Answer(w, http.StatusForbidden, edgartest.BlockPage)
	})
	if r := u.counts(exitFailed, counters{"downloaded": 1}, week...); !strings.Contains(r.stderr, "master.20240712.idx: the SEC has blocked") {
		t.Error(r.stderr)
	}
	server.SetFault(nil)
	u.counts(exitDone, counters{"skipped": 1, "downloaded": 2}, week...)
	if quarterly := paths(server.TakeRequests(), "full-index"); len(quarterly) > 0 {
		t.Errorf("a week needs no %v", quarterly)
	}
}

func TestABadAnswerBeforeNotModifiedLeavesAnIndexAsItWas(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(3, 1)))
	u.exits(exitDone, "index")
	server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
		return strings.HasSuffix(r.Path, ".idx") && r.Attempt%2 == 0 && edgartest.Answer(w, http.StatusOK, "")
	})
	u.counts(exitDone, counters{"indexes": 0, "snapshots": 0}, "index")
	u.expect("select sum(rows)::bigint from index_files", "6")
}

func TestAFailingFilingCostsOnlyItselfAndOneExitCode(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(3, 1)))
	missing := edgartest.Accession(1, monday)
	server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
		return strings.Contains(r.Path, missing) && edgartest.Answer(w, http.StatusNotFound, edgartest.NoSuchKeyPage)
	})
	u.counts(exitSomeFailed, counters{"matched": 3, "downloaded": 2, "failed": 1}, "run")
	u.expect("select accession_number, is_permanent from fetch_failures", missing+"|true")
	u.counts(exitDone, counters{"still_failing": 1, "failed": 0, "snapshots": 0}, "run")
	u.counts(exitDone, counters{"still_failing": 0}, "run", "--limit", "1")
	server.SetFault(nil)
	u.counts(exitDone, counters{"downloaded": 1}, "run")
	u.expect("select count(*) from fetch_failures", "0")
}

func TestForceReplacesADocumentOnlyWithAGoodCopy(t *testing.T) {
	t.Parallel()
	root := writeMirror(t, form4s(1, 1))
	u, accession := newUser(t, root), edgartest.Accession(0, monday)
	u.exits(exitDone, "run")
	original, path := string(edgartest.Form4(0, monday)), filepath.Join(root, edgar.WholeSubmission(8000000, accession).Path)
	corrected := strings.ReplaceAll(original, "Vale Odile", "Vale Odette")

	for _, step := range []struct {
		served, stored, name string
		code                 int
	}{
		{original[:900], original, "ODILE", exitSomeFailed},
		{corrected, corrected, "ODETTE", exitDone},
	} {
		if err := os.WriteFile(path, []byte(step.served), 0o644); err != nil {
			t.Fatal(err)
		}
		u.exits(step.code, "fetch", "--force")
		if shown := u.exits(exitDone, "show", accession).stdout; shown != step.stored {
			t.Errorf("show gives %q", shown)
		}
		u.expect("select first_name from persons join ownership_transactions on true", step.name)
	}
}

func TestReadersAndARunDoNotBlockEachOther(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(6, 1)))
	u.exits(exitDone, "run", "--limit", "2")
	analyst := u.snapshot()

	var once atomic.Bool
	server.SetFault(func(_ http.ResponseWriter, r edgartest.Request) bool {
		if strings.Contains(r.Path, documentPaths) && once.CompareAndSwap(false, true) {
			if show, second := u.try("show", edgartest.Accession(0, monday)), u.try("run"); show.code != exitDone || second.code != exitLocked {
				t.Errorf("during a run, show gives %+v and a second run %+v", show, second)
			}
		}
		return false
	})
	u.counts(exitDone, counters{"downloaded": 4, "snapshots": 1}, "run")
	warehousetest.Expect(t, analyst, "select count(*) from documents", "2")
	u.expect("select count(*) from documents", "6")
}

func TestARejectedUserAgentStopsAtOnce(t *testing.T) {
	t.Parallel()
	u, server := serve(t, demo)
	r := u.exits(exitFailed, "run", "--user-agent", "curl")
	if requests := server.TakeRequests(); len(requests) != 1 || !strings.Contains(r.stderr, "--user-agent") {
		t.Errorf("%d requests; %s", len(requests), r.stderr)
	}
}
