package edgar_test

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

var (
	filingDay     = table.NewDate(2024, time.July, 15)
	filingText    = string(edgartest.Form4(0, filingDay))
	filingRequest = edgar.WholeSubmission(edgartest.Issuer(0).CIK, edgartest.Accession(0, filingDay))
)

// connect returns a client for a server that has one filing.
func connect(t *testing.T, options edgar.ClientOptions, fault edgartest.Fault) (*edgar.Client, *edgartest.Server) {
	t.Helper()
	root := t.TempDir()
	if err := new(edgartest.Mirror).Add([]byte(filingText)).Write(root); err != nil {
		t.Fatal(err)
	}
	server := edgartest.Serve(root)
	t.Cleanup(server.Close)
	server.SetFault(fault)
	options.UserAgent, options.Rate = edgartest.UserAgent, cmp.Or(options.Rate, 1000)
	client, err := edgar.NewClient(server.URL, options)
	if err != nil {
		t.Fatal(err)
	}
	return client, server
}

func TestABadAnswerIsNeverTakenForTheFile(t *testing.T) {
	const timeout = 500 * time.Millisecond
	for name, misbehave := range edgartest.PassingFaults(timeout) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			options := edgar.ClientOptions{Timeout: timeout, BlockPause: time.Millisecond}
			client, server := connect(t, options, func(w http.ResponseWriter, r edgartest.Request) bool {
				if r.Attempt == 1 {
					misbehave(w, []byte(filingText))
				}
				return r.Attempt == 1
			})
			file, err := client.Get(t.Context(), filingRequest)
			if requests := len(server.TakeRequests()); err != nil || string(file.Body) != filingText || requests < 2 {
				t.Errorf("after %d requests: %v, %.40q", requests, err, file.Body)
			}
		})
	}
}

func TestTheSECsOwnErrorPagesAreToldApart(t *testing.T) {
	for _, c := range []struct {
		page   string
		status int
		want   error // nil for one that is worth another try
		pauses bool
	}{
		{"403-accessdenied-missing-index.xml", http.StatusForbidden, edgar.ErrMissing, false},
		{"accessdenied-holiday-master.20240101.reindented.xml", http.StatusForbidden, edgar.ErrMissing, false},
		{"404-nosuchkey-submissions.xml", http.StatusNotFound, edgar.ErrMissing, false},
		{"undeclared-automated-tool.html", http.StatusForbidden, edgar.ErrUserAgent, false},
		{"503-file-unavailable.html", http.StatusServiceUnavailable, nil, false},
		{"request-rate-threshold-exceeded.html", http.StatusForbidden, nil, true},
		{"request-rate-threshold-exceeded.html", http.StatusOK, nil, true},
		{"nosuchkey-archives.xml", http.StatusOK, nil, false},
	} {
		page, err := os.ReadFile(testkit.Corpus(t, "sec", "errors", c.page))
		if err != nil {
			t.Fatal(err)
		}
		paused := false
		options := edgar.ClientOptions{BlockPause: time.Millisecond, OnPause: func(time.Duration, error) { paused = true }}
		client, _ := connect(t, options, func(w http.ResponseWriter, r edgartest.Request) bool {
			return r.Attempt == 1 && edgartest.Answer(w, c.status, string(page))
		})
		if _, err := client.Get(t.Context(), filingRequest); !errors.Is(err, c.want) || paused != c.pauses {
			t.Errorf("%s with %d: %v, paused %v", c.page, c.status, err, paused)
		}
		if edgar.CheckXML(page) == nil {
			t.Errorf("%s passes for a filing's XML", c.page)
		}
	}
}

func getAtOnce(t *testing.T, client *edgar.Client, n int) {
	t.Helper()
	var all sync.WaitGroup
	for range n {
		all.Go(func() {
			if _, err := client.Get(t.Context(), filingRequest); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
}

func TestEveryAttemptWaitsItsTurn(t *testing.T) {
	t.Parallel()
	const rate, files = 20, 30
	began := time.Now()
	client, server := connect(t, edgar.ClientOptions{Rate: rate}, func(w http.ResponseWriter, r edgartest.Request) bool {
		if r.Attempt > files || r.Attempt%3 == 0 {
			return false
		} else if r.Attempt%3 == 1 {
			edgartest.Reset(w, nil) // net/http repeats these by itself
			return true
		}
		return edgartest.Answer(w, http.StatusInternalServerError, "")
	})
	getAtOnce(t, client, files)
	requests := server.TakeRequests()
	// A busy machine can only delay a request, so this bound holds on any.
	for i, r := range requests {
		if earliest := time.Duration(i) * time.Second / rate; r.At.Sub(began) < earliest {
			t.Fatalf("request %d came after %s, before %s", i, r.At.Sub(began), earliest)
		}
	}
	if counted, _ := client.Traffic(); len(requests) != files+20 || counted < int64(len(requests)) {
		t.Errorf("the server saw %d requests and the client counted %d", len(requests), counted)
	}
}

func TestABlockSilencesEveryWorker(t *testing.T) {
	t.Parallel()
	for name, block := range map[string]edgartest.BadAnswer{
		"block page":  edgartest.Page(http.StatusForbidden, edgartest.BlockPage),
		"Retry-After": edgartest.RetryAfter(1),
	} {
		paused := make(chan time.Duration, 1)
		options := edgar.ClientOptions{BlockPause: time.Second, OnPause: func(pause time.Duration, _ error) { paused <- pause }}
		client, server := connect(t, options, func(w http.ResponseWriter, r edgartest.Request) bool {
			if r.Attempt == 1 {
				block(w, nil)
			}
			return r.Attempt == 1
		})
		var first sync.WaitGroup
		first.Go(func() { getAtOnce(t, client, 1) })
		pause := <-paused
		getAtOnce(t, client, 5)
		first.Wait()
		if requests := server.TakeRequests(); pause != time.Second || requests[1].At.Sub(requests[0].At) < pause {
			t.Errorf("%s: paused for %s, but asked again after %s", name, pause, requests[1].At.Sub(requests[0].At))
		}
	}
}

func TestASlowAnswerThatMakesProgressIsNotCutShort(t *testing.T) {
	t.Parallel()
	client, server := connect(t, edgar.ClientOptions{Timeout: time.Second}, func(w http.ResponseWriter, _ edgartest.Request) bool {
		for range 30 {
			fmt.Fprint(w, strings.Repeat(" ", 64<<10))
			time.Sleep(50 * time.Millisecond)
		}
		fmt.Fprint(w, filingText)
		return true
	})
	if _, err := client.Get(t.Context(), filingRequest); err != nil || len(server.TakeRequests()) != 1 {
		t.Error(err)
	}
}

func TestTheUserAgentGoesOnlyToTheSource(t *testing.T) {
	_, elsewhere := connect(t, edgar.ClientOptions{}, nil)
	client, _ := connect(t, edgar.ClientOptions{}, func(w http.ResponseWriter, r edgartest.Request) bool {
		w.Header().Set("Location", elsewhere.URL+r.Path)
		return edgartest.Answer(w, http.StatusFound, "")
	})
	if _, err := client.Get(t.Context(), filingRequest); err == nil || len(elsewhere.TakeRequests()) > 0 {
		t.Errorf("the redirect was followed: %v", err)
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	client, server := connect(t, edgar.ClientOptions{}, func(w http.ResponseWriter, _ edgartest.Request) bool {
		w.Header().Set("Content-Length", strconv.Itoa(edgar.MaxFileSize+1))
		return edgartest.Answer(w, http.StatusOK, filingText)
	})
	if _, err := client.Get(t.Context(), filingRequest); !errors.Is(err, edgar.ErrTooLarge) || len(server.TakeRequests()) != 1 {
		t.Error(err)
	}
}

// Making a client sends nothing.
func TestTheSECsLimitCannotBeRaised(t *testing.T) {
	for _, location := range []string{"", "https://www.sec.gov/", "http://SEC.gov."} {
		if _, err := edgar.NewClient(location, edgar.ClientOptions{UserAgent: edgartest.UserAgent, Rate: 10.5}); err == nil {
			t.Errorf("%q allows 10.5 requests a second", location)
		}
	}
}

func TestAPathNeverLeavesAFolder(t *testing.T) {
	root := t.TempDir()
	if err := cmp.Or(os.Mkdir(filepath.Join(root, "mirror"), 0o755), os.WriteFile(filepath.Join(root, "private.txt"), []byte(filingText), 0o644)); err != nil {
		t.Fatal(err)
	}
	folder, err := edgar.NewFolder(filepath.Join(root, "mirror"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := folder.Get(t.Context(), edgar.Request{Path: "../private.txt", Check: filingRequest.Check}); err == nil {
		t.Error("a file beside the mirror was read")
	}
	for listed, want := range map[string]string{"xslF345X05/form4.xml": "form4.xml", "../../x.xml": "x.xml", "..": "", "a?b.xml": "", "a.htm": ""} {
		if request, ok := edgar.PrimaryXML(1, "0000000001-24-000001", listed); ok != (want != "") || ok && request.Path != "Archives/edgar/data/1/000000000124000001/"+want {
			t.Errorf("%q gives %q, %v", listed, request.Path, ok)
		}
	}
}
