// Package report answers from a snapshot what `status` and `show` are asked.
package report

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Status is the state of a data folder, as of its newest snapshot.
type Status struct {
	Folder      warehouse.Folder `json:"folder"`
	IsRunning   bool             `json:"is_running"`
	HasSnapshot bool             `json:"has_snapshot"`
	LastRun     *Run             `json:"last_run"`
	Totals
	Families []Family  `json:"families"`
	Failures []Failure `json:"failures"`
	Next     []Step    `json:"next"`
}

// Run is the last command that the snapshot knows to have ended.
type Run struct {
	Command    string    `json:"command"`
	FinishedAt time.Time `json:"finished_at"`
	Error      string    `json:"error,omitempty"`
}

// Totals are the figures that belong to no form. Each count is that of the table of its name.
type Totals struct {
	IndexedThrough  table.Date `json:"indexed_through,omitempty"`
	FollowedSince   table.Date `json:"followed_since,omitempty"`
	Entities        int64      `json:"entities"`
	MasterCompanies int64      `json:"master_companies"`
	MasterPersons   int64      `json:"master_persons"`
	GLEIFEntities   int64      `json:"gleif_entities"`
	CompanyFacts    int64      `json:"company_facts"`
	UnmappedValues  int64      `json:"unmapped_values"`
	RejectedValues  int64      `json:"rejected_values"`
	RejectedFacts   int64      `json:"rejected_facts"`
	ReviewQueue     int64      `json:"review_queue"`
	MatchRefusals   int64      `json:"match_refusals"`
}

// Family counts the filings of a form family, as the coverage view does.
type Family struct {
	Name        string     `json:"family" col:"form"`
	Indexed     int64      `json:"indexed"`
	Stored      int64      `json:"stored"`
	Parsed      int64      `json:"parsed"`
	Unsupported int64      `json:"unsupported"`
	Failed      int64      `json:"failed"`
	Pending     int64      `json:"pending"`
	FirstDate   table.Date `json:"first_indexed,omitempty"`
	FirstStored table.Date `json:"first_stored,omitempty"`
	LastStored  table.Date `json:"last_stored,omitempty"`
}

// Failure is a filing that could not be fetched or parsed, or a CIK whose submissions could not be fetched.
type Failure struct {
	AccessionNumber string     `json:"accession_number,omitempty"`
	CIK             int64      `json:"cik,omitempty"`
	Form            string     `json:"form,omitempty"`
	FilingDate      table.Date `json:"filing_date,omitempty"`
	Stage           string     `json:"stage"`
	Error           string     `json:"error"`
	Attempts        int64      `json:"attempts,omitempty"`
	IsPermanent     bool       `json:"is_permanent,omitempty"`
	IsMissing       bool       `json:"-"` // no earlier copy is stored
}

// Step is something to do next.
type Step struct {
	Why     string `json:"why"`
	Command string `json:"command,omitempty"`
}

// ReadStatus works on any folder: one that is being written, an empty one or none.
func ReadStatus(ctx context.Context, folder warehouse.Folder) (*Status, error) {
	s := &Status{Folder: folder, IsRunning: folder.IsLocked(), Families: []Family{}, Failures: []Failure{}}
	snapshot, err := warehouse.OpenSnapshot(ctx, folder)
	if err == nil {
		s.HasSnapshot = true
		err = errors.Join(s.read(ctx, snapshot), snapshot.Close())
	}
	if err != nil && !errors.Is(err, warehouse.ErrNoSnapshot) {
		return nil, err
	}
	s.advise()
	return s, nil
}

func (s *Status) read(ctx context.Context, snapshot *warehouse.Snapshot) error {
	var byForm []Family
	var reads errgroup.Group
	reads.Go(func() (err error) {
		byForm, err = warehouse.Select[Family](ctx, snapshot, "status/forms.sql", nil)
		return err
	})
	reads.Go(func() error {
		failures, err := warehouse.Select[Failure](ctx, snapshot, "status/failures.sql", nil)
		s.Failures = append(s.Failures, failures...)
		return err
	})
	reads.Go(func() (err error) {
		s.Totals, err = warehouse.First[Totals](ctx, snapshot, "status/totals.sql", nil)
		return err
	})
	reads.Go(func() error {
		run, err := warehouse.First[Run](ctx, snapshot, "status/last_run.sql", nil)
		if run.Command != "" {
			s.LastRun = &run
		}
		return err
	})
	if err := reads.Wait(); err != nil {
		return err
	}
	for _, failure := range s.Failures {
		if failure.IsMissing && failure.Form != "" {
			byForm = append(byForm, Family{Name: failure.Form, Failed: 1})
		}
	}
	s.sumFamilies(byForm)
	return nil
}

func (s *Status) sumFamilies(byForm []Family) {
	for _, family := range forms.Families() {
		sum := Family{Name: family.Name}
		for _, f := range byForm {
			if forms.FamilyOf(f.Name) == family {
				sum.Indexed, sum.Stored, sum.Parsed = sum.Indexed+f.Indexed, sum.Stored+f.Stored, sum.Parsed+f.Parsed
				sum.Unsupported, sum.Failed = sum.Unsupported+f.Unsupported, sum.Failed+f.Failed
				sum.FirstDate, sum.FirstStored = earlier(sum.FirstDate, f.FirstDate), earlier(sum.FirstStored, f.FirstStored)
				sum.LastStored = max(sum.LastStored, f.LastStored)
			}
		}
		// A filing that is listed under two forms may be stored under the other one.
		sum.Indexed = max(sum.Indexed, sum.Stored)
		if sum.Pending = max(0, sum.Indexed-sum.Parsed-sum.Unsupported-sum.Failed); sum.Indexed > 0 {
			s.Families = append(s.Families, sum)
		}
	}
}

// earlier ignores the zero date, which is none.
func earlier(a, b table.Date) table.Date {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

func (s *Status) advise() {
	s.Next = []Step{}
	add := func(when bool, why, command string) {
		if when {
			s.Next = append(s.Next, Step{why, command})
		}
	}
	var unfetched, unparsed, missing int64
	var since table.Date
	for _, f := range s.Families {
		if f.Name != forms.Other.Name && f.Pending > 0 {
			unfetched, since = unfetched+f.Indexed-f.Stored, earlier(since, f.FirstDate)
		}
		unparsed += f.Stored - f.Parsed - f.Unsupported - f.Failed
	}
	for _, f := range s.Failures {
		if f.IsMissing && f.Form != "" {
			missing++
		}
	}
	add(s.IsRunning, "A run is going on. Its work appears here with its next snapshot", "")
	if !s.IsRunning {
		add(len(s.Families) == 0, "Load the newest week of filings, or name another folder with --data", `edgaretl run --user-agent "Your Company you@example.com"`)
		add(s.LastRun != nil && s.LastRun.Error != "", "The last command stopped early. Repeat it, and it goes on from there", "")
		add(unparsed+missing > 0, "Parse what is stored", "edgaretl parse")
		add(unfetched > 0, "Fetch the pending filings of the structured forms, or narrow that with --form", fmt.Sprint("edgaretl run --from ", since))
		add(len(s.Families) > 0, "Keep up with new filings, as from cron", "edgaretl run")
		add(s.MatchRefusals > 0, "Master the records that were too large for a batch", "edgaretl master --batch-bytes N")
	}
	example := func(stage string) string {
		if at := slices.IndexFunc(s.Failures, func(f Failure) bool { return f.Stage == stage }); at >= 0 {
			return s.Failures[at].AccessionNumber
		}
		return ""
	}
	add(example("fetch") != "" && !s.IsRunning, "Try a failed download again", "edgaretl run --force --accession "+example("fetch"))
	add(example("parse") != "", "Read a filing that could not be parsed", "edgaretl show "+example("parse"))
	add(s.UnmappedValues > 0, "See the values that no column takes", `edgaretl sql "select path, count(*) from unmapped_values group by all"`)
	add(s.RejectedValues > 0, "See the values that could not be read", `edgaretl sql "select table_name, column_name, text, reason from rejected_values"`)
	add(s.ReviewQueue > 0, "Review doubtful matches, then settle them with master merge or master split", `edgaretl sql "from review_queue"`)
}
