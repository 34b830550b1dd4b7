// Package mdm gives each real company and person one identity. The rules are SQL,
// in sql/rules; this package only runs them in order.
//
// A pass plans its effects, cuts them into batches, proposes each batch by its
// hash, and applies the batches one transaction each.
package mdm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
	sqlfiles "edgaretl/sql"
)

// The bounds of a batch, unless Options say otherwise.
const (
	DefaultBatchBytes   = 128 << 20
	DefaultBatchRecords = 1_000_000
)

const (
	// crowd is how many parties may use an address before it stops being evidence.
	crowd = 25
	// candidates is how many a row of the review queue lists.
	candidates = 5
	// memory is what DuckDB may use before it spills.
	memory = 2560 << 20
)

// inputsState names, in warehouse_state, all that the last finished pass saw.
const inputsState = "mastered_from"

// Options are a pass's flags. A bound of zero is the default.
type Options struct {
	BatchBytes   int64
	BatchRecords int64
	DryRun       bool // plan, report, and write nothing
	Force        bool // plan for every record, changed or not
}

// Summary is what a pass did, or would do.
type Summary struct {
	Decision int64     `json:"decision,omitempty"` // the number of the one that was journalled
	Changed  int64     `json:"changed_records"`
	Batches  int       `json:"batches"`
	Effects  []Tally   `json:"effects"`
	Samples  []string  `json:"samples,omitempty"` // a dry run's first effects of each kind, as JSON
	Refused  []Refusal `json:"refused,omitempty"` // largest first
}

// Rows returns how many effects there are.
func (s Summary) Rows() (rows int64) {
	for _, tally := range s.Effects {
		rows += tally.Rows
	}
	return rows
}

// Refusal is a record that no batch can hold.
type Refusal schema.Refusal

func (r Refusal) Error() string {
	return fmt.Sprintf("a row of %s for %s is refused: at %d bytes it is over the bound of a batch; run `edgaretl master --batch-bytes %[3]d`, or more",
		r.Target, r.MasterID, r.Bytes)
}

// Tally counts the effects of one kind.
type Tally struct {
	Target string `json:"table"`
	Action string `json:"action"`
	Rows   int64  `json:"rows"`
}

// Run brings the masters up to date with the sources and the steward's journal.
// Nothing else may write to the warehouse meanwhile.
func Run(ctx context.Context, w *warehouse.Warehouse, options Options) (Summary, error) {
	p, err := newPass(w.Folder, options)
	if err != nil {
		return Summary{}, err
	}
	return p.run(ctx, w)
}

type pass struct {
	Options
	journal journal
	folder  planFolder
	rules   string // a hash of all that the index depends on
	summary Summary

	// accept, if set, has the last word on a plan, just before it is stored.
	accept func(*warehouse.Tx) error
}

func newPass(folder warehouse.Folder, options Options) (*pass, error) {
	options.BatchBytes = cmp.Or(options.BatchBytes, DefaultBatchBytes)
	options.BatchRecords = cmp.Or(options.BatchRecords, DefaultBatchRecords)
	journal, err := readJournal(folder.Decisions())
	return &pass{Options: options, journal: journal, folder: storedPlan(folder), summary: Summary{Effects: []Tally{}}}, err
}

type status struct {
	Revision, Rules, Inputs, Hasher string
	Refusals                        int64
}

func readStatus(ctx context.Context, from warehouse.Reader) (status, error) {
	return warehouse.First[status](ctx, from, "mdm/status.sql", warehouse.Args{"rules_state": warehouse.MasteredBy, "inputs_state": inputsState})
}

// inputs changes whenever a pass could have something to do. Every write renews the revision.
func (p *pass) inputs(s status) string {
	parts := []any{s.Revision, p.rules, string(p.journal.encode())}
	if s.Refusals > 0 {
		parts = append(parts, p.BatchBytes)
	}
	return digest(parts...)
}

// survey tells whether a plan is needed, and whether it must cover every record.
func (p *pass) survey(ctx context.Context, from warehouse.Reader) (isNeeded, whole bool, err error) {
	s, err := readStatus(ctx, from)
	p.rules = digest(rulesHash(), s.Hasher)
	isStale := p.Force || s.Rules != p.rules
	return isStale || s.Inputs != p.inputs(s), isStale || s.Refusals > 0, err
}

func (p *pass) run(ctx context.Context, w *warehouse.Warehouse) (Summary, error) {
	isNeeded, whole, err := p.survey(ctx, w)
	switch {
	case err != nil:
	case !isNeeded:
		p.summary.Refused, err = warehouse.Select[Refusal](ctx, w, "mdm/refusals.sql", nil)
	case p.DryRun:
		err = w.WithMemory(ctx, memory, func() error { return p.rehearse(ctx, w, whole) })
	default:
		err = w.WithMemory(ctx, memory, func() error { return p.perform(ctx, w, whole) })
	}
	if err != nil {
		return Summary{}, err
	}
	return p.summary, nil
}

func (p *pass) rehearse(ctx context.Context, w *warehouse.Warehouse, whole bool) error {
	return w.Rehearse(ctx, func(tx *warehouse.Tx) error {
		inRehearsal := func(_ context.Context, work func(*warehouse.Tx) error) error { return work(tx) }
		if err := p.folder.applyRest(ctx, tx, inRehearsal); err != nil {
			return err
		}
		return p.plan(ctx, inRehearsal, inRehearsal, whole)
	})
}

func (p *pass) perform(ctx context.Context, w *warehouse.Warehouse, whole bool) error {
	if err := finish(ctx, w); err != nil {
		return err
	}
	if err := p.plan(ctx, w.Stepwise, w.Write, whole); err != nil {
		return err
	}
	if err := finish(ctx, w); err != nil {
		return err
	}
	return w.Log(ctx, func(tx *warehouse.Tx) error {
		after, err := readStatus(ctx, tx)
		if err != nil {
			return err
		}
		return tx.SetState(ctx, inputsState, p.inputs(after))
	})
}

var rulesHash = sync.OnceValue(func() string {
	parts := []any{crowd, candidates}
	for _, path := range slices.Concat(sqlfiles.Glob("mdm/*.sql"), sqlfiles.Glob("rules/*.sql")) {
		parts = append(parts, sqlfiles.Source(path))
	}
	return digest(parts...)
})

func digest(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return fmt.Sprintf("%x", sum[:8])
}
