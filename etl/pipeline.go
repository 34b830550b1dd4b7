// Package etl holds the stages and their order:
//
//	index → submissions → worklist → fetch → raw store → parse → master → snapshot
//
// Each stage takes its work from the warehouse (what is selected, less what is
// done), so repeating a command resumes it.
package etl

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// Config is what a command that writes needs.
type Config struct {
	Command string
	Folder  warehouse.Folder
	Source  edgar.Source // nil for a command that works offline
	// Warn hears of what went wrong without stopping the command. Many goroutines call it.
	Warn     func(error)
	Counters *Counters
	Progress *Progress
}

// Pipeline is one command's hold on a data folder.
type Pipeline struct {
	Config
	warehouse *warehouse.Warehouse
	raw       parquet.RawStore
	startedAt time.Time
	publisher publisher
}

// Do opens the data folder, completes what an earlier command left undone,
// runs work, and publishes whatever is new, also if work fails.
func Do(ctx context.Context, config Config, work func(*Pipeline) error) error {
	if err := config.Folder.Restore(ctx, false); err != nil {
		return err
	}
	w, err := warehouse.Open(ctx, config.Folder)
	if err != nil {
		return err
	}
	p := &Pipeline{Config: config, warehouse: w, raw: parquet.RawStore(config.Folder.Raw()), startedAt: now()}
	if err = p.recover(ctx); err == nil {
		p.publisher.start(p)
		err = work(p)
	}
	return errors.Join(err, p.finish(ctx, err), w.Close())
}

// now is as fine as the warehouse's timestamps.
func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

func (p *Pipeline) recover(ctx context.Context) error {
	if err := p.adoptRawFiles(ctx); err != nil {
		return err
	}
	if err := p.reparse(ctx); err != nil {
		return err
	}
	return p.finishPlan(ctx)
}

func (p *Pipeline) finish(ctx context.Context, outcome error) error {
	if p.Source != nil {
		requests, bytes := p.Source.Traffic()
		p.Counters.Add(Requests, requests)
		p.Counters.Add(BytesReceived, bytes)
	}
	if err := p.logRun(context.WithoutCancel(ctx), outcome); err != nil {
		return err
	}
	if ctx.Err() == nil {
		return p.publish(ctx)
	}
	// After an interrupt, a copy that takes longer than this is left to the next command.
	const grace = 3 * time.Second
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if err := p.publish(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

func (p *Pipeline) logRun(ctx context.Context, outcome error) error {
	counters, err := json.Marshal(p.Counters)
	if err != nil {
		return err
	}
	run := schema.Run{Command: p.Command, StartedAt: p.startedAt, FinishedAt: now(), Counters: table.JSON(counters)}
	if outcome != nil {
		run.Error = outcome.Error()
	}
	return p.warehouse.Log(ctx, func(tx *warehouse.Tx) error { return tx.Append(ctx, table.RecordOf(run)) })
}
