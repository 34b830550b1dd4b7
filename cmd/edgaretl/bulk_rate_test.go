package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"edgaretl/internal/edgartest"
)

// bench/fetch measures how much of the rate a run uses. This pins the overlaps that it rests on.
func TestNoRequestWaitsForAnAnswerThatItDoesNotNeed(t *testing.T) {
	t.Parallel()
	mirror := busyDays(4, 1, 1)
	mirror.RecentRows = 2
	root := writeMirror(t, mirror)
	for name, c := range map[string]struct{ held, until, args string }{
		"daily indexes":        {"master.20240715", "master.20240713", "index"},
		"quarterly indexes":    {"QTR3/master.gz", "QTR2/master.gz", "index --from 2024-06-01"},
		"the newest week":      {"QTR3/master.gz", "/data/", "run --from 2024-06-01"},
		"a filer's pages":      {"-submissions-001", "-submissions-002", "submissions --cik 9000000"},
		"documents and filers": {edgartest.Accession(5, monday), "/submissions/", "run"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u, server := serve(t, root)
			asked := make(chan struct{})
			release := sync.OnceFunc(func() { close(asked) })
			server.SetFault(func(_ http.ResponseWriter, r edgartest.Request) bool {
				if strings.Contains(r.Path, c.until) {
					release()
				} else if strings.Contains(r.Path, c.held) {
					select {
					case <-asked:
					case <-time.After(20 * time.Second):
						t.Errorf("%s waits for %s", c.until, r.Path)
					}
				}
				return false
			})
			u.exits(exitDone, strings.Fields(c.args)...)
			if len(paths(server.TakeRequests(), c.held)) == 0 {
				t.Errorf("nothing asked for %s", c.held)
			}
		})
	}
}

func TestTheNewestWeekAndItsQuarterShareNoFiling(t *testing.T) {
	t.Parallel()
	mirror := busyDays(slices.Repeat([]int{1}, 20)...)
	mirror.AddLate(monday, edgartest.Form4(30, monday-16))
	u, server := serve(t, writeMirror(t, mirror))
	u.counts(exitDone, counters{"matched": 19, "downloaded": 19}, "run", "--from", "2024-06-01", "--to", (monday - 2).String())
	u.counts(exitDone, counters{"matched": 21, "skipped": 19, "downloaded": 2}, "run", "--from", "2024-06-01")
	if documents := paths(server.TakeRequests(), documentPaths); len(documents) != 21 {
		t.Errorf("asked for %v", documents)
	}
}
