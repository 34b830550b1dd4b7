package parquet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"time"

	"github.com/gofrs/flock"

	"edgaretl/etl/warehouse"
	"edgaretl/internal/atomicfile"
)

// exportFolder changes the files of an export. New ones wait in a hidden folder until the
// next manifest is written beside them. That is the commit: from there on, this export
// or the one after it moves them into place, and the manifest last.
type exportFolder struct {
	root string
	lock *flock.Flock

	next      Manifest
	written   map[string]File // as of the manifest in place
	writtenAt time.Time
}

const (
	manifestName = "manifest.json"
	ownFolder    = ".edgaretl"
)

func openExportFolder(root string) (*exportFolder, error) {
	root, err := filepath.Abs(root) // or DuckDB would read "~" and "s3:" its own way
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Join(root, ownFolder), 0o755); err != nil {
		return nil, err
	}
	f := &exportFolder{root: root, lock: flock.New(filepath.Join(root, ownFolder, "lock"))}
	if isOurs, err := f.lock.TryLock(); err != nil {
		return nil, err
	} else if !isOurs {
		return nil, fmt.Errorf("exporting to %s: %w", root, warehouse.ErrLocked)
	}
	if err := errors.Join(f.settle(), os.RemoveAll(f.spill())); err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return f, nil
}

func (f *exportFolder) close() error { return errors.Join(f.settle(), f.lock.Close()) }

func (f *exportFolder) path(name string) string { return filepath.Join(f.root, name) }

func (f *exportFolder) spill() string { return filepath.Join(f.root, ownFolder, "spill") }

func (f *exportFolder) waiting(name string) string {
	return filepath.Join(f.root, ownFolder, "waiting", name)
}

// isIntact reports whether a listed file is still as it was written. It reads only one that may not be.
func (f *exportFolder) isIntact(file File) bool {
	info, err := os.Stat(f.path(file.Path))
	if err != nil || info.Size() != file.Bytes {
		return false
	} else if info.ModTime().Before(f.writtenAt) {
		return true
	}
	sum, _, err := hashFile(f.path(file.Path))
	return err == nil && sum == file.SHA256
}

// stage lets fill write a file, which waits for the commit unless the same bytes are in place.
func (f *exportFolder) stage(file File, fill func(path string) error) (_ File, isNew bool, err error) {
	name, path := file.Path, f.waiting(hashText(file.Path))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return file, false, err
	}
	if err := fill(path); err != nil {
		return file, false, err
	}
	if file.SHA256, file.Bytes, err = hashFile(path); err != nil {
		return file, false, err
	}
	switch present, _, err := hashFile(f.path(name)); {
	case err != nil:
		return file, false, err
	case present == file.SHA256:
		return file, false, os.Remove(path)
	case present != "" && present != f.written[name].SHA256:
		return file, false, fmt.Errorf("%s is not as an export left it, so it is not replaced: move or delete it", f.path(name))
	}
	if err := atomicfile.Sync(path); err != nil {
		return file, false, err
	}
	return file, true, os.MkdirAll(filepath.Dir(f.path(name)), 0o755)
}

func (f *exportFolder) commit() error {
	if present, err := readManifest(f.path(manifestName)); err != nil {
		return err
	} else if staged, _ := os.ReadDir(f.waiting("")); len(staged) == 0 && reflect.DeepEqual(present, f.next) {
		return nil
	}
	if err := f.next.write(f.waiting(manifestName)); err != nil {
		return err
	}
	return f.settle()
}

// settle carries out a commit, and drops whatever waits without one.
func (f *exportFolder) settle() (err error) {
	if f.next, err = readManifest(f.path(manifestName)); err != nil {
		return err
	}
	if _, err := os.Stat(f.waiting(manifestName)); err == nil {
		before := f.next.files()
		if f.next, err = readManifest(f.waiting(manifestName)); err != nil {
			return err
		}
		if err := f.moveIntoPlace(before, f.next.files()); err != nil {
			return err
		}
	}
	f.written = f.next.files()
	if info, err := os.Stat(f.path(manifestName)); err == nil {
		f.writtenAt = info.ModTime()
	}
	return os.RemoveAll(f.waiting(""))
}

func (f *exportFolder) moveIntoPlace(before, after map[string]File) error {
	for name := range after {
		if err := atomicfile.Rename(f.waiting(hashText(name)), f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for name, file := range before {
		if _, isKept := after[name]; isKept {
			continue
		}
		if sum, _, err := hashFile(f.path(name)); err != nil {
			return err
		} else if sum == file.SHA256 {
			if err := os.Remove(f.path(name)); err != nil {
				return err
			}
		}
		_ = os.Remove(filepath.Dir(f.path(name))) // a year's folder goes only if it is empty
	}
	return atomicfile.Rename(f.waiting(manifestName), f.path(manifestName))
}
