package etl

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
)

// inParallel hands what produce sends to several workers, and stops at the first error.
func inParallel[T any](ctx context.Context, workers int, produce func(context.Context, func(T) bool) error, work func(context.Context, T) error) error {
	// The queue keeps the workers busy while the producer reads its next index or page.
	queue := make(chan T, 8*workers)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(queue)
		return produce(groupCtx, func(item T) bool {
			select {
			case queue <- item:
				return true
			case <-groupCtx.Done():
				return false
			}
		})
	})
	for range workers {
		group.Go(func() error {
			for item := range queue {
				if err := context.Cause(groupCtx); err != nil {
					return err
				}
				if err := work(groupCtx, item); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return cmp.Or(group.Wait(), context.Cause(ctx))
}

// sendAll is the producer for items that are known beforehand.
func sendAll[T any](items []T) func(context.Context, func(T) bool) error {
	return func(_ context.Context, send func(T) bool) error {
		slices.Values(items)(send)
		return nil
	}
}

// groupBy cuts items into runs that each end with the item that brings their weight to full.
func groupBy[T any](items []T, full int64, weigh func(T) int64) (groups [][]T) {
	weight := full
	for _, item := range items {
		if weight >= full {
			groups, weight = append(groups, nil), 0
		}
		groups[len(groups)-1], weight = append(groups[len(groups)-1], item), weight+weigh(item)
	}
	return groups
}
