package mdm

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
)

// ErrEffectsChanged means that a batch's effects are not those that were proposed.
var ErrEffectsChanged = errors.New("its effects have changed since it was proposed")

// Finish applies what is left of a plan whose run was killed. It must come before a snapshot.
func Finish(ctx context.Context, w *warehouse.Warehouse) error {
	if batches, err := proposed(ctx, w); err != nil || len(batches) == 0 {
		return err
	}
	return w.WithMemory(ctx, memory, func() error { return finish(ctx, w) })
}

func proposed(ctx context.Context, from warehouse.Reader) ([]schema.Proposal, error) {
	return warehouse.Select[schema.Proposal](ctx, from, "mdm/proposed.sql", nil)
}

// transactor runs work in a transaction.
type transactor func(context.Context, func(*warehouse.Tx) error) error

func finish(ctx context.Context, w *warehouse.Warehouse) error {
	file := storedPlan(w.Folder)
	if err := file.applyRest(ctx, w, w.Write); err != nil {
		return err
	}
	file.remove()
	return nil
}

func (f planFile) applyRest(ctx context.Context, from warehouse.Reader, transact transactor) error {
	batches, err := proposed(ctx, from)
	if err != nil {
		return err
	}
	for _, batch := range batches {
		err := transact(ctx, func(tx *warehouse.Tx) error { return f.apply(ctx, tx, batch) })
		if errors.Is(err, ErrEffectsChanged) {
			return errors.Join(err, transact(ctx, func(tx *warehouse.Tx) error { return abandon(ctx, tx) }))
		} else if err != nil {
			return err
		}
	}
	return nil
}

// apply makes a batch's changes if they have the proposed hash. The same batch again does nothing.
func (f planFile) apply(ctx context.Context, tx *warehouse.Tx, batch schema.Proposal) error {
	if claimed, err := tx.Change(ctx, "mdm/claim.sql", warehouse.Args{"batch_id": batch.BatchID}); err != nil || claimed == 0 {
		return err
	}
	s := &script{ctx: ctx, tx: tx, args: f.args()}
	sum, last := sha256.New(), batch.FirstPosition+batch.Records-1
	for first := batch.FirstPosition; first <= last; first += pageRecords {
		add(sum, value[string](s, "mdm/encode.sql", warehouse.Args{"first": first, "last": min(first+pageRecords-1, last)}))
	}
	// A file that cannot be read has changed too.
	if ctx.Err() == nil && hex.EncodeToString(sum.Sum(nil)) != batch.EffectsSHA256 {
		return errors.Join(s.err, fmt.Errorf("mastering batch %d is refused: %w; run `edgaretl master` to plan anew", batch.BatchID, ErrEffectsChanged))
	}
	s.exec("mdm/apply.sql", warehouse.Args{"first": batch.FirstPosition, "last": last})
	return s.err
}

// abandon drops the rest of a plan. The index is now ahead of the masters, so the next plan must be whole.
func abandon(ctx context.Context, tx *warehouse.Tx) error {
	if err := tx.Exec(ctx, "mdm/abandon.sql", nil); err != nil {
		return err
	}
	return tx.SetState(ctx, warehouse.MasteredBy, "")
}
