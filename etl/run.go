package etl

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Stages says which stages a run has.
type Stages struct{ Index, Submissions, Fetch, Parse bool }

// AllStages are those of `edgaretl run`, which then masters.
var AllStages = Stages{Index: true, Submissions: true, Fetch: true, Parse: true}

// run is the state of one call of Run.
type run struct {
	*Pipeline
	stages      Stages
	budget      budget
	indexes     *indexLoader
	submissions *submissionsLoader
	failures    *failureLog
	planner     *planner
	due         *dueFilers
	forecast    forecast
	estimate    *Estimate // in a dry run, what takes the place of the work
}

// scope is a selection as one part of a run reads it from the ledger.
type scope struct {
	Selection
	listedSince table.Date // if set, only what an index of that day or later lists
}

// Run takes the selected filings through the stages, newest first.
func (p *Pipeline) Run(ctx context.Context, s Selection, stages Stages) error {
	s, isEmpty, err := p.resolve(ctx, p.warehouse, s)
	if err != nil || isEmpty {
		return err
	}
	return p.newRun(s, stages).start(ctx, s)
}

func (p *Pipeline) newRun(s Selection, stages Stages) *run {
	return &run{Pipeline: p, stages: stages, budget: budget{limit: s.Limit}, failures: &failureLog{Pipeline: p}}
}

func (r *run) start(ctx context.Context, s Selection) (err error) {
	stages, forceAlone := r.stages, s.Force && !r.stages.Fetch // what is fetched again is parsed then
	if stages.Parse {
		backlog := s
		if backlog.Force = forceAlone; r.estimate != nil {
			err = r.estimateBacklog(ctx, backlog)
		} else {
			err = r.parseBacklog(ctx, backlog, &r.budget)
		}
		if err != nil || stages == (Stages{Parse: true}) || r.budget.isSpent() {
			return err
		}
	}
	var errs [3]error
	r.planner = r.newPlanner(s)
	r.indexes, errs[0] = r.newIndexLoader(ctx, forceAlone)
	r.submissions, errs[1] = r.newSubmissionsLoader(ctx, forceAlone)
	r.due, errs[2] = r.newDueFilers(ctx, forceAlone)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	r.indexes.readsSamples = r.estimate != nil
	r.indexes.readsAhead = r.estimate == nil && s.Limit == 0 && len(s.Accessions) == 0
	r.indexes.opensWithWeek = r.indexes.readsAhead && stages.Fetch // its last pass takes what only a quarter lists
	ctx, dropUnread := context.WithCancel(ctx)
	defer dropUnread()
	r.Progress.Begin(stages.name())
	if stages == (Stages{Submissions: true}) && s.Via == ViaBulk && s.isEverything() {
		return r.loadArchive(ctx)
	}
	if err := r.resumeArchive(ctx); err != nil {
		return err
	}

	switch s = s.withDefaultForms(); {
	case len(s.CIKs) > 0 && (stages.Submissions || !stages.Index):
		return r.companies(ctx, s)
	case len(s.Accessions) > 0:
		return r.accessions(ctx, s)
	case s.From != 0 || len(s.CIKs) > 0:
		return r.dates(ctx, s)
	}
	return r.follow(ctx, s)
}

func (s Stages) name() string {
	switch {
	case s.Fetch:
		return "fetch"
	case s.Submissions:
		return "submissions"
	}
	return "index"
}

// companies learns of filings from the companies' submissions, which is one
// request for each where the indexes would be one for each quarter.
func (r *run) companies(ctx context.Context, s Selection) error {
	atOnce := len(s.CIKs)
	if s.Limit > 0 && r.stages.Submissions {
		atOnce = 1 // the first company may fill the limit
	}
	for ciks := range slices.Chunk(s.CIKs, atOnce) {
		if r.stages.Submissions {
			if err := r.loadNamedFilers(ctx, ciks); err != nil {
				return err
			}
		}
		part := scope{Selection: s}
		part.CIKs = ciks
		if err := r.work(ctx, part, r.ledgerWindows(ctx, part, true)); err != nil || r.budget.isSpent() {
			return err
		}
	}
	return r.checkKnown(ctx, s.Accessions)
}

func (r *run) accessions(ctx context.Context, s Selection) error {
	if r.stages.Index {
		if err := r.indexes.find(ctx, s); err != nil {
			return err
		}
	}
	part := scope{Selection: s}
	if err := r.work(ctx, part, r.ledgerWindows(ctx, part, true)); err != nil {
		return err
	}
	return r.checkKnown(ctx, s.Accessions)
}

func (p *Pipeline) unknownAccessions(ctx context.Context, accessions []string) ([]string, error) {
	if len(accessions) == 0 {
		return nil, nil
	}
	return warehouse.Values[string](ctx, p.warehouse, "ledger/unknown_accessions.sql", warehouse.Args{"accessions": accessions})
}

func (p *Pipeline) checkKnown(ctx context.Context, accessions []string) error {
	unknown, err := p.unknownAccessions(ctx, accessions)
	for _, accession := range unknown {
		err = errors.Join(err, fmt.Errorf("found no filing %s: `edgaretl run` finds it given its --cik, or its date as --from and --to", accession))
	}
	return err
}

func (r *run) dates(ctx context.Context, s Selection) error {
	if !r.stages.Index {
		return r.work(ctx, scope{Selection: s}, r.ledgerWindows(ctx, scope{Selection: s}, true))
	}
	return r.workThroughIndexes(ctx, scope{Selection: s, listedSince: 1}, r.indexes.rangeWindows(ctx, s))
}

// workThroughIndexes reads each window's indexes just before its filings. An
// index also lists filings of other days, so a last pass takes those.
func (r *run) workThroughIndexes(ctx context.Context, s scope, indexed windows) error {
	if err := r.work(ctx, s, indexed); err != nil || r.budget.isSpent() || !r.stages.Fetch {
		return err
	}
	return r.work(ctx, s, r.ledgerWindows(ctx, s, false))
}
