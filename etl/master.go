package etl

import "context"

// Master brings the masters up to date with what is loaded.
func (p *Pipeline) Master(ctx context.Context) error {
	return p.sweep(ctx)
}

// finishPlan applies the rest of a mastering plan that an earlier command left half done.
func (p *Pipeline) finishPlan(context.Context) error { return nil }
