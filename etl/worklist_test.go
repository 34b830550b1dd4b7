package etl

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/internal/edgartest"
)

// watchedSource is a folder that passes for a server, and tells when a document is asked for.
type watchedSource struct {
	edgar.Source
	onDocument func()
}

func (watchedSource) Rate() float64 { return 8 }

func (s watchedSource) Get(ctx context.Context, request edgar.Request) (edgar.File, error) {
	if strings.Contains(request.Path, "/data/") {
		s.onDocument()
	}
	return s.Source.Get(ctx, request)
}

func TestTheFirstFetchGoesOutBeforeTheLastPageIsRead(t *testing.T) {
	const filings, done = 700, 10 // three pages
	var mirror edgartest.Mirror
	for n := range filings {
		day, filer := table.NewDate(2024, 7, 15)-table.Date(n%5), edgartest.Party{Role: "FILER", CIK: table.ID(1 + n%2), Name: "Tern Acquisition Corp"}
		mirror.Add(edgartest.Submission(edgartest.Accession(n, day), "S-1", day, "Text.", filer))
	}
	root := t.TempDir()
	if err := mirror.Write(root); err != nil {
		t.Fatal(err)
	}
	// The Feed has none of these days, so the planner leaves them to single requests.
	if err := edgartest.WriteFeed(root, table.NewDate(2024, 7, 1), slices.Values([][]byte{})); err != nil {
		t.Fatal(err)
	}
	folder, err := edgar.NewFolder(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, command := range map[string]struct {
		Selection
		Stages
	}{
		"run":           {Selection{From: table.NewDate(2024, 1, 1), Forms: []string{"S-1"}}, AllStages},
		"spac download": {Selection{SPACs: []string{"high"}, Forms: RegistrationForms}, Stages{Fetch: true, Parse: true}},
	} {
		t.Run(name, func(t *testing.T) {
			data := warehouse.Folder(t.TempDir())
			run := func(s Selection, stages Stages) (counters *Counters, matchedAtFirstFetch int64) {
				counters = &Counters{}
				// The scan adds each page to Matched, and the fetch reads it.
				source := watchedSource{folder, sync.OnceFunc(func() { matchedAtFirstFetch = counters.Get(Matched) })}
				config := Config{Folder: data, Source: source, Counters: counters, Progress: &Progress{}, Warn: func(err error) { t.Error(err) }}
				if err := Do(t.Context(), config, func(p *Pipeline) error { return p.Run(t.Context(), s, stages) }); err != nil {
					t.Fatal(err)
				}
				return counters, matchedAtFirstFetch
			}
			run(Selection{CIKs: []table.ID{1, 2}, Forms: []string{"S-1"}}, Stages{Submissions: true})
			run(Selection{CIKs: []table.ID{1}, Forms: []string{"S-1"}, Limit: done}, Stages{Fetch: true})
			counters, atFirstFetch := run(command.Selection, command.Stages)
			if atFirstFetch != done+256 {
				t.Errorf("the scan had passed %d filings at the first fetch, want one page", atFirstFetch)
			}
			for counter, want := range map[Counter]int64{Matched: filings, Skipped: done, Downloaded: filings - done, Failed: 0} {
				if got := counters.Get(counter); got != want {
					t.Errorf("%s is %d, want %d", counter, got, want)
				}
			}
		})
	}
}

func TestTheForecastCoversTheWindowsToCome(t *testing.T) {
	var f forecast
	var total int64
	for _, step := range []struct {
		pending int64
		window  window
		want    int64
	}{
		{0, window{Size: 10, SizeAfter: 30}, 0}, // done by an earlier run
		{100, window{Size: 10, SizeAfter: 20}, 300},
		{200, window{Size: 10, SizeAfter: 10}, 450},
		{50, window{Size: 10}, 350},
	} {
		if total += step.pending + f.revise(step.pending, step.window, budget{}); total != step.want {
			t.Errorf("after %+v the total is %d", step, total)
		}
	}
}
