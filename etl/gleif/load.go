package gleif

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

const (
	// chunkBytes is how much is read before it is stored.
	chunkBytes = 64 << 20
	// memory is what DuckDB may use meanwhile.
	memory = 1 << 30
)

// Summary counts the rows that were read, and those that changed the warehouse.
type Summary struct{ Entities, Relationships, Changed int64 }

// Load loads CSV or zip files of either kind, in one transaction: if one fails, none is loaded.
// advance hears of each chunk's rows.
func Load(ctx context.Context, w *warehouse.Warehouse, paths []string, advance func(rows int64)) (Summary, error) {
	l := loader{advance: advance}
	err := w.WithMemory(ctx, memory, func() error {
		return w.Write(ctx, func(tx *warehouse.Tx) error {
			l.tx = tx
			for _, path := range paths {
				if err := withMembers(path, func(members []member) error { return l.loadAll(ctx, members) }); err != nil {
					return fmt.Errorf("%s: %w; nothing was loaded", path, err)
				}
			}
			return tx.Stage(ctx, "chunk", table.RecordOf[entity]()) // frees the last chunk
		})
	})
	if err != nil {
		return Summary{}, err
	}
	return l.summary, nil
}

type loader struct {
	tx      *warehouse.Tx
	advance func(int64)
	summary Summary
}

// layout is how one kind of file is read and where it goes.
type layout struct {
	kind   Kind
	table  string
	reader func(r *reader, publishedAt time.Time) (appendRow func(*table.Batch))
	rows   *int64
}

func (l *loader) layoutOf(r *reader) (layout, error) {
	switch {
	case r.column(childColumn) != missing:
		return layout{Relationships, table.Of[schema.GLEIFRelationship]().Name, relationshipReader, &l.summary.Relationships}, nil
	case r.column("LEI") != missing:
		return layout{Entities, table.Of[schema.GLEIFEntity]().Name, entityReader, &l.summary.Entities}, nil
	}
	return layout{}, errNotGLEIF
}

func (l *loader) loadAll(ctx context.Context, members []member) error {
	for _, m := range members {
		if err := l.load(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) load(ctx context.Context, m member) error {
	file, err := m.open()
	if err != nil {
		return err
	}
	defer file.Close()
	r, err := newReader(file)
	if err != nil {
		return err
	}
	layout, err := l.layoutOf(r)
	if err != nil {
		return err
	}
	before := *layout.rows
	if err := l.stream(ctx, r, layout, m.at); err != nil {
		return err
	}
	if m.isFull {
		if *layout.rows == before {
			return errors.New("the golden copy has no rows")
		}
		pruned, err := warehouse.Value[int64](ctx, l.tx, "gleif/prune.sql", warehouse.Args{"table": layout.table, "published_at": m.at})
		if l.summary.Changed += pruned; err != nil {
			return err
		}
	}
	complete, err := completeUpTo(ctx, l.tx, layout.kind)
	if err != nil || !m.at.After(complete) || !m.continues(complete) {
		return err
	}
	return l.tx.SetState(ctx, layout.kind.completeState(), m.at.Format(time.RFC3339))
}

// stream reads one chunk while the one before it is stored.
func (l *loader) stream(ctx context.Context, r *reader, layout layout, publishedAt time.Time) error {
	appendRow := layout.reader(r, publishedAt)
	chunks := make(chan table.Record)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(chunks)
		for batches, turn := new([2]table.Batch), 0; ; turn++ {
			batch := &batches[turn%2]
			for batch.Reset(); batch.Bytes() < chunkBytes && r.next(); {
				appendRow(batch)
			}
			if r.err != nil || batch.Bytes() == 0 {
				return r.err
			}
			select {
			case chunks <- batch.Records()[0]:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	})
	group.Go(func() error {
		for chunk := range chunks {
			if err := l.tx.Stage(ctx, "chunk", chunk); err != nil {
				return err
			}
			changed, err := warehouse.Value[int64](ctx, l.tx, "gleif/store.sql", warehouse.Args{"table": layout.table})
			if err != nil {
				return err
			}
			*layout.rows, l.summary.Changed = *layout.rows+chunk.NumRows(), l.summary.Changed+changed
			l.advance(chunk.NumRows())
		}
		return nil
	})
	return group.Wait()
}

// completeUpTo returns the zero time until a golden copy is loaded.
func completeUpTo(ctx context.Context, from warehouse.Reader, kind Kind) (time.Time, error) {
	text, err := warehouse.State(ctx, from, kind.completeState())
	if err != nil || text == "" {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, text)
}
