package etl

import (
	"context"
	"errors"
	"fmt"
	"os"

	"edgaretl/etl/gleif"
	"edgaretl/etl/mdm"
	"edgaretl/etl/warehouse"
)

// The counters of mastering and of loading GLEIF.
const (
	MasterEffects  Counter = "master_effects" // rows of the masters, bindings and review queue that changed
	MasterRefused  Counter = "master_refused" // records over the batch bound
	MasterDecision Counter = "decision"       // the number of a steward's new decision
	GLEIFEntities  Counter = "gleif_entities" // rows read
	GLEIFRelations Counter = "gleif_relationships"
	GLEIFChanged   Counter = "gleif_changed" // of both, those that were new, different or gone
)

// Master brings the masters up to date with what is loaded.
func (p *Pipeline) Master(ctx context.Context) error {
	_, err := p.MasterWith(ctx, mdm.Options{}, nil)
	return err
}

// MasterWith is Master with flags, and with a steward's new decision unless that is nil.
func (p *Pipeline) MasterWith(ctx context.Context, options mdm.Options, decision *mdm.Decision) (summary mdm.Summary, err error) {
	if err := p.sweep(ctx); err != nil {
		return summary, err
	}
	p.Progress.Begin("master")
	if summary, err = master(ctx, p.warehouse, options, decision); err != nil {
		return summary, err
	}
	p.Counters.Add(MasterEffects, summary.Rows())
	if decision != nil {
		p.Counters.Add(MasterDecision, summary.Decision)
	}
	for _, r := range summary.Refused {
		p.Counters.Add(MasterRefused, 1)
		p.Warn(r)
	}
	return summary, nil
}

// finishPlan applies the rest of a mastering plan that an earlier command left half done.
func (p *Pipeline) finishPlan(ctx context.Context) error { return mdm.Finish(ctx, p.warehouse) }

// LoadGLEIF loads files, or what is new on the server if there are none, and masters against it.
func (p *Pipeline) LoadGLEIF(ctx context.Context, server *gleif.Server, paths []string) (err error) {
	p.Progress.Begin("gleif")
	var summary gleif.Summary
	if len(paths) > 0 {
		summary, err = gleif.Load(ctx, p.warehouse, paths, p.Progress.Advance)
	} else {
		summary, err = server.Update(ctx, p.warehouse, p.Progress.Advance)
	}
	if err != nil {
		return err
	}
	p.Counters.Add(GLEIFEntities, summary.Entities)
	p.Counters.Add(GLEIFRelations, summary.Relationships)
	p.Counters.Add(GLEIFChanged, summary.Changed)
	return p.Master(ctx)
}

// RehearseMaster is MasterWith that writes nothing, not even a row of runs.
func RehearseMaster(ctx context.Context, folder warehouse.Folder, options mdm.Options, decision *mdm.Decision) (mdm.Summary, error) {
	if _, err := os.Stat(folder.Database()); err != nil {
		return mdm.Summary{}, fmt.Errorf("there is nothing to master: %w", err)
	}
	w, err := warehouse.Open(ctx, folder)
	if err != nil {
		return mdm.Summary{}, err
	}
	options.DryRun = true
	summary, err := master(ctx, w, options, decision)
	return summary, errors.Join(err, w.Close())
}

func master(ctx context.Context, w *warehouse.Warehouse, options mdm.Options, decision *mdm.Decision) (mdm.Summary, error) {
	if decision == nil {
		return mdm.Run(ctx, w, options)
	}
	return mdm.Decide(ctx, w, *decision, options)
}
