package warehouse

import "context"

// Names in warehouse_state.
const (
	formatState   = "format"
	catalogState  = "catalog"  // a hash of all tables, parsers and views
	revisionState = "revision" // new with each change that deserves a snapshot

	// ReparsePending is set while a changed parser has stored filings to read again.
	ReparsePending = "reparse_pending"
	// SweepPending is set when deleted roles may have left persons, companies, addresses or phones unused.
	SweepPending = "sweep_pending"
)

// State returns a value from warehouse_state, or "".
func State(ctx context.Context, from Reader, name string) (string, error) {
	return Value[string](ctx, from, "warehouse/state.sql", Args{"name": name})
}

// SetState sets a value in warehouse_state; "" removes it.
func (tx *Tx) SetState(ctx context.Context, name, value string) error {
	return tx.Exec(ctx, "warehouse/set_state.sql", Args{"name": name, "value": value})
}
