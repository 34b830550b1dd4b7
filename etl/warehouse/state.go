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
	// MasteredBy is a hash of the rules that made mastering's index. Without it the next plan covers every record.
	MasteredBy = "mastered_by"
)

// State returns a value from warehouse_state, or "".
func State(ctx context.Context, from Reader, name string) (string, error) {
	return Value[string](ctx, from, "warehouse/state.sql", Args{"name": name})
}

// SetState sets a value in warehouse_state; "" removes it.
func (tx *Tx) SetState(ctx context.Context, name, value string) error {
	return tx.Exec(ctx, "warehouse/set_state.sql", Args{"name": name, "value": value})
}

// DistrustRoles must follow any change to roles that has not named its parties in match_pending.
func (tx *Tx) DistrustRoles(ctx context.Context) error {
	if err := tx.SetState(ctx, SweepPending, "true"); err != nil {
		return err
	}
	return tx.SetState(ctx, MasteredBy, "")
}
