package warehouse

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"edgaretl/internal/atomicfile"
)

// Folder is the path of a data folder. Nothing inside names it, so it can be moved.
type Folder string

func (f Folder) path(names ...string) string {
	return filepath.Join(string(f), filepath.Join(names...))
}

// Raw returns the root of the raw store.
func (f Folder) Raw() string { return f.path("raw") }

// Decisions returns the steward's journal.
func (f Folder) Decisions() string { return f.path("decisions.jsonl") }

// Link returns the link to the newest snapshot.
func (f Folder) Link() string { return f.path("edgar.duckdb") }

// State returns a path in the writer's own folder.
func (f Folder) State(names ...string) string { return f.path("state", filepath.Join(names...)) }

// Database returns the writer's database.
func (f Folder) Database() string { return f.State("warehouse.duckdb") }

func (f Folder) lockFile() string { return f.State("lock") }

// IsLocked reports whether a command is writing to the folder.
func (f Folder) IsLocked() bool {
	lock := flock.New(f.lockFile(), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// The format has a file of its own so that a newer folder is refused before anything in it is opened.
const formatFile = "FORMAT"

func (f Folder) format() (int, error) {
	text, err := os.ReadFile(f.path(formatFile))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, fmt.Errorf("data folder: %w", err)
	}
	format, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil {
		return 0, fmt.Errorf("%s holds %.20q, which is not a format number", f.path(formatFile), text)
	}
	return format, nil
}

func (f Folder) checkFormat() error {
	format, err := f.format()
	if format > Format() {
		return newerFormat(string(f), format)
	}
	return err
}

func newerFormat(what string, format int) error {
	return fmt.Errorf("%s has format %d, and this edgaretl knows formats up to %d: install a newer one", what, format, Format())
}

func (f Folder) writeFormat() error {
	if format, err := f.format(); err != nil || format == Format() {
		return err
	}
	return atomicfile.Write(f.path(formatFile), func(file *os.File) error {
		_, err := fmt.Fprintln(file, Format())
		return err
	})
}
