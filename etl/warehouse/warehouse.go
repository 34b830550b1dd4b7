// Package warehouse is the DuckDB side of a data folder: the one writer's
// database, Arrow in and out of it, and the snapshots that everyone else reads.
package warehouse

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another command is writing to the data folder.
var ErrLocked = errors.New("another run holds the lock")

// Warehouse is the writer's database. It is safe for concurrent use: reads run
// side by side, and transactions one at a time.
type Warehouse struct {
	Folder Folder

	lock        *flock.Flock
	db          *sql.DB
	writer      *sql.Conn
	writing     sync.Mutex   // held by a transaction, and while the file is copied
	checkpoints sync.RWMutex // a checkpoint needs every read to have ended
}

// Open locks a data folder, creates it or brings it up to date, and opens its database.
func Open(ctx context.Context, folder Folder) (_ *Warehouse, err error) {
	if err := folder.checkFormat(); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder.State(), 0o755); err != nil {
		return nil, fmt.Errorf("data folder: %w", err)
	}
	w := &Warehouse{Folder: folder, lock: flock.New(folder.lockFile())}
	defer func() {
		if err != nil {
			err = errors.Join(err, w.Close())
		}
	}()
	if err := w.acquire(ctx); err != nil {
		return nil, err
	}
	if err := folder.writeFormat(); err != nil {
		return nil, err
	}
	if w.db, err = attach(ctx, folder.Database(), folder.State("spill"), false); err != nil {
		return nil, err
	}
	if w.writer, err = w.db.Conn(ctx); err != nil {
		return nil, err
	}
	if err := limitMemory(ctx, w.db, 0); err != nil {
		return nil, err
	}
	return w, w.Write(ctx, func(tx *Tx) error { return tx.upgrade(ctx) })
}

// acquire waits a moment for the lock, since Folder.IsLocked takes it for an instant.
func (w *Warehouse) acquire(ctx context.Context) error {
	patience, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
	defer cancel()
	_, err := w.lock.TryLockContext(patience, 20*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return fmt.Errorf("%s: %w", w.Folder, ErrLocked)
	}
	return err
}

// Close closes the database and frees the lock.
func (w *Warehouse) Close() error {
	var err error
	if w.writer != nil {
		err = w.writer.Close()
	}
	if w.db != nil {
		err = errors.Join(err, w.db.Close())
	}
	return errors.Join(err, w.lock.Close())
}

// WithMemory lets DuckDB use up to that many bytes while work runs. The usual
// limit is small, since DuckDB fills whatever it has with cached blocks.
func (w *Warehouse) WithMemory(ctx context.Context, bytes int64, work func() error) error {
	if err := limitMemory(ctx, w.db, bytes); err != nil {
		return err
	}
	return errors.Join(work(), limitMemory(context.WithoutCancel(ctx), w.db, 0))
}

// ResizeMemory changes the limit for the rest of a WithMemory.
func (tx *Tx) ResizeMemory(ctx context.Context, bytes int64) error {
	return limitMemory(ctx, tx.conn, bytes)
}

func limitMemory(ctx context.Context, conn connection, atLeast int64) error {
	const base, perThread, maxThreads = 256 << 20, 96 << 20, 8
	threads := int64(min(runtime.GOMAXPROCS(0), maxThreads))
	limit := max(atLeast, base+perThread*threads)
	_, err := execute(ctx, conn, "warehouse/tune_writer.sql", Args{"threads": threads, "memory_limit": fmt.Sprint(limit, "B")})
	return err
}

// Write runs work in one transaction. If that changes a row, the next Publish makes a snapshot.
func (w *Warehouse) Write(ctx context.Context, work func(*Tx) error) error {
	return w.Log(ctx, func(tx *Tx) error {
		if err := work(tx); err != nil || !tx.changed {
			return err
		}
		return tx.SetState(ctx, revisionState, rand.Text()[:12])
	})
}

// Log is Write for bookkeeping that is not worth a snapshot of its own.
func (w *Warehouse) Log(ctx context.Context, work func(*Tx) error) error {
	return w.transact(ctx, "commit", work)
}

// Rehearse runs work in a transaction that is then rolled back.
func (w *Warehouse) Rehearse(ctx context.Context, work func(*Tx) error) error {
	return w.transact(ctx, "rollback", work)
}

// Stepwise runs work with each statement in a transaction of its own. It is for
// work on temporary tables: DuckDB plans as if those not yet committed were empty.
func (w *Warehouse) Stepwise(_ context.Context, work func(*Tx) error) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	return work(&Tx{conn: w.writer})
}

func (w *Warehouse) transact(ctx context.Context, ending string, work func(*Tx) error) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	// An interrupt between these statements would leave it unknown whether a transaction is open.
	steady := context.WithoutCancel(ctx)
	if _, err := w.writer.ExecContext(steady, "begin"); err != nil {
		return err
	}
	if err := work(&Tx{conn: w.writer}); err != nil {
		_, rollbackErr := w.writer.ExecContext(steady, "rollback")
		return errors.Join(err, rollbackErr)
	}
	_, err := w.writer.ExecContext(steady, ending)
	return err
}

func (w *Warehouse) borrow() (connection, func()) {
	w.checkpoints.RLock()
	return w.db, w.checkpoints.RUnlock
}
