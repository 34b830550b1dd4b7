// Package atomicfile makes files appear whole or not at all, also across a power cut.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// PartialSuffix ends the name of a file that is being written, or whose writer was killed.
const PartialSuffix = ".partial"

// Write creates or replaces a file, and its folders, with what fill writes.
// One writer at a time may use a path.
func Write(path string, fill func(*os.File) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path + PartialSuffix)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return Rename(file.Name(), path)
}

// Rename renames a file and waits until the new name is on disk.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return Sync(filepath.Dir(to))
}

// Sync waits until a file, or the names in a folder, are on disk.
func Sync(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
