package main

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

const (
	faultTimeout = time.Second
	faultPause   = time.Second
)

// liar answers some requests wrongly. Which, and how, follows from the seed, the path and the attempt.
type liar struct {
	root   string
	faults map[string]edgartest.BadAnswer

	mu     sync.Mutex
	told   map[string]int
	blocks []time.Time
}

func newLiar(t *testing.T, root string) *liar {
	t.Helper()
	l := &liar{root: root, faults: edgartest.PassingFaults(faultTimeout), told: map[string]int{}}
	block, missing, denied := edgartest.BlockPage, edgartest.NoSuchKeyPage, edgartest.AccessDeniedPage
	if *isLong {
		pages := contentsOf(t, testkit.Corpus(t, "sec", "errors"))
		block, missing, denied = pages["request-rate-threshold-exceeded.html"], pages["nosuchkey-archives.xml"], pages["403-accessdenied-missing-index.xml"]
		l.faults["503"] = edgartest.Page(http.StatusServiceUnavailable, pages["503-file-unavailable.html"])
		l.faults["error page with 200"] = edgartest.Page(http.StatusOK, pages["503-file-unavailable.html"])
	}
	l.faults["block"] = edgartest.Page(http.StatusForbidden, block)
	l.faults["block by Retry-After"] = edgartest.RetryAfter(int(faultPause.Seconds()))
	l.faults["missing by 404"] = edgartest.Page(http.StatusNotFound, missing)
	l.faults["missing by 403"] = edgartest.Page(http.StatusForbidden, denied)
	return l
}

func (l *liar) answer(w http.ResponseWriter, r edgartest.Request) bool {
	hash := fnv.New64()
	fmt.Fprint(hash, r.Path, r.Attempt)
	random := rand.New(rand.NewPCG(*faultSeed, hash.Sum64()))
	name := slices.Sorted(maps.Keys(l.faults))[random.IntN(len(l.faults))]
	// Nothing can tell a listing that is said to be missing from one that is.
	if r.Attempt > 6 || random.IntN(sampleOrLong(6, 4)) > 0 || strings.HasPrefix(name, "missing") && strings.HasSuffix(r.Path, "index.json") {
		return false
	}
	l.mu.Lock()
	if l.told[name]++; strings.HasPrefix(name, "block") {
		l.blocks = append(l.blocks, time.Now())
	}
	l.mu.Unlock()
	body, _ := os.ReadFile(filepath.Join(l.root, r.Path)) // a listing has no file
	l.faults[name](w, body)
	return true
}

func TestFaultsOfTheServerChangeNothing(t *testing.T) {
	t.Parallel()
	const rate = 50
	root := busyMirror(t, sampleOrLong(20, 400))
	// Where an archive fails, its filings are fetched singly. That .txt has other bytes, and an acceptance time.
	for via, mayDiffer := range map[string][]string{"single": nil, "bulk": {"documents", "filing_headers"}} {
		t.Run(via, func(t *testing.T) {
			t.Parallel()
			run := []string{"run", "--from", "2024-07-01", "--to", "2025-03-31", "--via", via}
			calm, _ := serve(t, root)
			calm.exits(exitDone, run...)

			u, server := serve(t, root)
			l := newLiar(t, root)
			server.SetFault(l.answer)
			run = append(run, "--rate", fmt.Sprint(rate), "--timeout", faultTimeout.String(), "--block-pause", faultPause.String())
			for range sampleOrLong(1, 3) {
				r := u.try(run...)
				if r.code != exitDone && r.stderr == "" {
					t.Errorf("exit code %d, and no word of why", r.code)
				}
				if *isLong {
					l.expectManners(t, server.TakeRequests(), rate)
				}
			}
			server.SetFault(nil)
			u.exits(exitDone, run...)
			expectSame(t, u.contents(mayDiffer...), calm.contents(mayDiffer...))
			u.expect("select count(*) from fetch_failures", "0")
			u.exits(exitDone, "verify")
			if len(l.told) == 0 {
				t.Error("the server never lied")
			}
			t.Logf("wrong answers: %v", l.told)
		})
	}
}

// expectManners checks the rate and the silence after each block, as the server saw them.
func (l *liar) expectManners(t *testing.T, requests []edgartest.Request, rate int) {
	t.Helper()
	const underWay = 100 * time.Millisecond // sent before the block was heard of
	busiest := edgartest.BusiestSecond(requests)
	t.Logf("%d requests, at most %d in a second, %d blocks", len(requests), busiest, len(l.blocks))
	if busiest > rate {
		t.Errorf("%d requests in one second", busiest)
	}
	for _, block := range l.blocks {
		for _, r := range requests {
			if since := r.At.Sub(block); underWay < since && since < faultPause {
				t.Errorf("%s was asked for %s after a block", r.Path, since)
			}
		}
	}
	l.blocks = nil
}
