package etl

import (
	"context"
	"os"
	"sync"
	"time"

	"edgaretl/etl/warehouse"
)

// publish makes a snapshot if there is anything new, and the warehouse is whole.
func (p *Pipeline) publish(ctx context.Context) error {
	// Until a changed parser has read everything again, the last snapshot is the better one.
	if pending, err := warehouse.State(ctx, p.warehouse, warehouse.ReparsePending); err != nil || pending != "" {
		return err
	}
	p.Progress.Begin("publish")
	if err := p.sweep(ctx); err != nil {
		return err
	}
	if err := p.finishPlan(ctx); err != nil {
		return err
	}
	return p.snapshot(ctx)
}

func (p *Pipeline) snapshot(ctx context.Context) error {
	published, err := p.warehouse.Publish(ctx)
	if published {
		p.Counters.Add(Snapshots, 1)
	}
	return err
}

// publisher makes snapshots during a long run, in at most a twentieth of its time.
type publisher struct {
	busy     sync.Mutex
	pipeline *Pipeline // nil until the warehouse is whole
	due      time.Time
}

func (b *publisher) start(p *Pipeline) {
	const slowDisk = 100 << 20 // bytes a second
	var cost time.Duration
	if database, err := os.Stat(p.Folder.Database()); err == nil {
		cost = time.Duration(database.Size()/slowDisk) * time.Second
	}
	b.pipeline = p
	b.schedule(cost)
}

func (b *publisher) schedule(cost time.Duration) {
	b.due = time.Now().Add(max(2*time.Minute, 20*cost))
}

// publishIfDue is called after each commit of a stage that may go on for long.
func (b *publisher) publishIfDue(ctx context.Context) error {
	if !b.busy.TryLock() {
		return nil
	}
	defer b.busy.Unlock()
	start := time.Now()
	if b.pipeline == nil || start.Before(b.due) || ctx.Err() != nil {
		return nil
	}
	err := b.pipeline.snapshot(ctx)
	b.schedule(time.Since(start))
	if ctx.Err() != nil {
		return nil // the stage has still to store what it holds
	}
	return err
}
