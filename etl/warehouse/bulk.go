package warehouse

import (
	"context"
	"errors"
)

// InBulk tunes DuckDB, while work runs, for appending in large transactions beside goroutines that keep the cores busy.
func (w *Warehouse) InBulk(ctx context.Context, work func() error) error {
	if _, err := execute(ctx, w.db, "warehouse/tune_bulk.sql", nil); err != nil {
		return err
	}
	return errors.Join(work(), limitMemory(context.WithoutCancel(ctx), w.db, 0))
}
