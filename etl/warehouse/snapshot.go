package warehouse

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Snapshot is a published copy of the warehouse, open for reading. It takes no lock that a run needs.
type Snapshot struct {
	Folder Folder
	db     *sql.DB
}

// OpenSnapshot opens the newest snapshot.
func OpenSnapshot(ctx context.Context, folder Folder) (*Snapshot, error) {
	if err := folder.checkFormat(); err != nil {
		return nil, err
	}
	path, err := filepath.EvalSymlinks(folder.Link())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w in %s: load it with `edgaretl run`, or name another folder with --data", ErrNoSnapshot, folder)
	} else if err != nil {
		return nil, err
	}
	// The data folder may not be the reader's to write in. DuckDB makes and removes this one as needed.
	spill := filepath.Join(os.TempDir(), "edgaretl-"+rand.Text())
	db, err := attach(ctx, path, spill, true)
	if err != nil {
		return nil, err
	}
	return &Snapshot{Folder: folder, db: db}, nil
}

// ErrNoSnapshot means that no command has published anything in the folder yet.
var ErrNoSnapshot = errors.New("there is no warehouse")

// Exec runs a SQL file, such as one that copies a result to a file.
func (s *Snapshot) Exec(ctx context.Context, file string, args Args) error {
	_, err := execute(ctx, s.db, file, args)
	return err
}

// Revision names the snapshot's contents: no other has the same.
func (s *Snapshot) Revision(ctx context.Context) (string, error) { return State(ctx, s, revisionState) }

// Close closes the snapshot.
func (s *Snapshot) Close() error { return s.db.Close() }

func (s *Snapshot) borrow() (connection, func()) { return s.db, func() {} }
