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

	"github.com/duckdb/duckdb-go/v2"
	"github.com/gofrs/flock"

	"edgaretl/internal/atomicfile"
)

// HasDatabase reports whether the writer's database is there.
func (f Folder) HasDatabase() bool {
	_, err := os.Stat(f.Database())
	return !errors.Is(err, fs.ErrNotExist)
}

// IsDamage reports whether an error is DuckDB's for a file that is not as it wrote it.
func IsDamage(err error) bool {
	failure, ok := errors.AsType[*duckdb.Error](err)
	if !ok {
		return false
	}
	// Its errors of input and output also cover a full disk and a missing permission.
	isUnreadable := func(words string) bool { return strings.Contains(failure.Msg, words) }
	return failure.Type == duckdb.ErrorTypeSerialization || isUnreadable("Corrupt") ||
		isUnreadable("not a valid DuckDB database") || isUnreadable("Could not read enough bytes")
}

// ReadAll reads every table to its end.
func ReadAll(ctx context.Context, from Reader) error {
	objects, err := Select[struct{ Kind, Name string }](ctx, from, "warehouse/objects.sql", nil)
	for _, o := range objects {
		if err == nil && o.Kind == "table" {
			_, err = Value[int64](ctx, from, "warehouse/read_table.sql", Args{"table": o.Name})
		}
	}
	return err
}

// ReadSnapshot reads the newest snapshot to its end.
func (f Folder) ReadSnapshot(ctx context.Context) error {
	snapshot, err := OpenSnapshot(ctx, f)
	if err != nil {
		return err
	}
	return errors.Join(ReadAll(ctx, snapshot), snapshot.Close())
}

// SetAside moves a file to damaged/, where nothing reads it. One that is gone already is no error.
func (f Folder) SetAside(path string) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(f.path("damaged"), 0o755); err != nil {
		return err
	}
	return os.Rename(path, f.path("damaged", filepath.Base(path)))
}

// Restore makes the newest snapshot the writer's database, if that is missing
// or, with isDamaged, in its place. Without a sound snapshot there is no database
// afterwards. Either way the raw store has all the documents that came later.
func (f Folder) Restore(ctx context.Context, isDamaged bool) (err error) {
	if _, err := os.Stat(f.Link()); !isDamaged && (f.HasDatabase() || err != nil) {
		return nil
	}
	if err := errors.Join(f.checkFormat(), os.MkdirAll(f.State(), 0o755)); err != nil {
		return err
	}
	w := &Warehouse{Folder: f, lock: flock.New(f.lockFile())}
	defer func() { err = errors.Join(err, w.Close()) }()
	if err := w.acquire(ctx); err != nil || !isDamaged && f.HasDatabase() {
		return err
	}
	// The log goes first: DuckDB would replay it into whatever database takes this name.
	if err := errors.Join(f.SetAside(f.Database()+".wal"), f.SetAside(f.Database())); err != nil {
		return err
	}
	if err := f.ReadSnapshot(ctx); errors.Is(err, ErrNoSnapshot) || IsDamage(err) {
		return nil
	} else if err != nil {
		return err
	}
	snapshot, err := os.Open(f.Link())
	if err != nil {
		return err
	}
	defer snapshot.Close()
	return atomicfile.Write(f.Database(), func(database *os.File) error {
		if _, err := io.Copy(database, snapshot); err != nil {
			return fmt.Errorf("restoring the database from its snapshot: %w", err)
		}
		return nil
	})
}
