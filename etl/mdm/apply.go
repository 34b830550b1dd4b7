package mdm

import (
	"context"
	"errors"
	"fmt"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
	"edgaretl/internal/filehash"
)

// ErrEffectsChanged means that a batch's effects are not those that were proposed.
var ErrEffectsChanged = errors.New("its effects have changed since it was proposed")

// Finish applies what is left of a plan whose run was killed, or plans anew after one that
// was abandoned. It must come before a snapshot, which would otherwise show half a plan.
func Finish(ctx context.Context, w *warehouse.Warehouse) error {
	if isAbandoned, err := warehouse.Value[bool](ctx, w, "mdm/abandoned.sql", warehouse.Args{"rules_state": warehouse.MasteredBy}); err != nil {
		return err
	} else if isAbandoned {
		_, err := Run(ctx, w, Options{})
		return err
	}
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
	folder := storedPlan(w.Folder)
	if err := folder.applyRest(ctx, w, w.Write); err != nil {
		return err
	}
	folder.remove()
	return nil
}

func (f planFolder) applyRest(ctx context.Context, from warehouse.Reader, transact transactor) error {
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
func (f planFolder) apply(ctx context.Context, tx *warehouse.Tx, batch schema.Proposal) error {
	if claimed, err := tx.Change(ctx, "mdm/claim.sql", warehouse.Args{"batch_id": batch.BatchID}); err != nil || claimed == 0 {
		return err
	}
	// A file that cannot be read has changed too.
	if hash, _, err := filehash.SHA256(f.file(batch)); err != nil || hash != batch.EffectsSHA256 {
		return errors.Join(err, fmt.Errorf("mastering batch %d is refused: %w; run `edgaretl master` to plan anew", batch.BatchID, ErrEffectsChanged))
	}
	return tx.Exec(ctx, "mdm/apply.sql", f.args(batch))
}

// abandon drops the rest of a plan. The index is now ahead of the masters, so the next plan must be whole.
func abandon(ctx context.Context, tx *warehouse.Tx) error {
	if err := tx.Exec(ctx, "mdm/abandon.sql", nil); err != nil {
		return err
	}
	return tx.SetState(ctx, warehouse.MasteredBy, "")
}
