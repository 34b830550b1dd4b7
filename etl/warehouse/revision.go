package warehouse

import "context"

// Revision names the snapshot's contents: no other has the same.
func (s *Snapshot) Revision(ctx context.Context) (string, error) { return State(ctx, s, revisionState) }
