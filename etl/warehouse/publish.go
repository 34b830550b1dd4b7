package warehouse

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"edgaretl/internal/atomicfile"
)

const snapshotFolder = "snapshots"

// Publish copies the database to a new snapshot and points the link at it,
// unless the newest one has all the data already. It keeps the one before.
func (w *Warehouse) Publish(ctx context.Context) (published bool, err error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	revision, err := State(ctx, w, revisionState)
	if err != nil {
		return false, err
	}
	suffix := "-" + revision + ".duckdb"
	previous, _ := filepath.EvalSymlinks(w.Folder.Link()) // there may be none
	if strings.HasSuffix(previous, suffix) {
		return false, nil
	}

	// Each snapshot has a name of its own: DuckDB would replay a stray .wal into one that took another's.
	name := time.Now().UTC().Format("20060102T150405.000Z") + suffix
	var pruning errgroup.Group
	pruning.Go(func() error { return w.pruneSnapshots(filepath.Base(previous)) })
	if err = errors.Join(w.checkpoint(ctx), pruning.Wait()); err == nil {
		err = w.copyTo(ctx, w.Folder.path(snapshotFolder, name))
	}
	if err == nil {
		err = w.link(filepath.Join(snapshotFolder, name))
	}
	if err != nil {
		return false, fmt.Errorf("publishing a snapshot: %w", err)
	}
	return true, nil
}

func (w *Warehouse) checkpoint(ctx context.Context) error {
	w.checkpoints.Lock()
	defer w.checkpoints.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	// An interrupted checkpoint leaves the database unusable until it is opened again.
	_, err := w.writer.ExecContext(context.WithoutCancel(ctx), "checkpoint edgar")
	return err
}

// copyTo makes the copy read-only, since a client that opened it for writing would lock out the others.
func (w *Warehouse) copyTo(ctx context.Context, path string) error {
	database, err := os.Open(w.Folder.Database())
	if err != nil {
		return err
	}
	defer database.Close()
	return atomicfile.Write(path, func(snapshot *os.File) error {
		const step = 32 << 20
		var syncing errgroup.Group // or the disk would idle until the copy ends
		syncing.SetLimit(1)
		for ctx.Err() == nil {
			if _, err := io.CopyN(snapshot, database, step); errors.Is(err, io.EOF) {
				return errors.Join(snapshot.Chmod(0o444), syncing.Wait())
			} else if err != nil {
				return errors.Join(err, syncing.Wait())
			}
			syncing.TryGo(snapshot.Sync)
		}
		return errors.Join(ctx.Err(), syncing.Wait())
	})
}

func (w *Warehouse) link(target string) error {
	partial := w.Folder.Link() + atomicfile.PartialSuffix
	for _, stray := range []string{partial, w.Folder.Link() + ".wal"} {
		if err := os.Remove(stray); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.Symlink(target, partial); err != nil {
		return err
	}
	return atomicfile.Rename(partial, w.Folder.Link())
}

// pruneSnapshots deletes all but one. Whoever has a deleted one open goes on reading it.
func (w *Warehouse) pruneSnapshots(keep string) error {
	const ours = "????????T??????.???Z-*.duckdb*"
	names, err := fs.Glob(os.DirFS(w.Folder.path(snapshotFolder)), ours)
	for _, name := range names {
		if name != keep {
			err = errors.Join(err, os.RemoveAll(w.Folder.path(snapshotFolder, name)))
		}
	}
	return err
}
