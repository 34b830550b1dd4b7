package etl

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
)

var errNotAFile = errors.New("it is not a plain file; a link to a folder is followed only if it is given as a path")

// walk yields the files under the paths in the order of their names, but for those of the data folder.
func (p *Pipeline) walk(paths []string) iter.Seq[savedFile] {
	data, _ := os.Stat(string(p.Folder)) // it is open
	return func(yield func(savedFile) bool) {
		var visit func(path string, mayBeFolder bool) bool
		visit = func(path string, mayBeFolder bool) bool {
			var entries []fs.DirEntry
			info, err := os.Stat(path)
			switch {
			case err != nil:
			case info.Mode().IsRegular():
				return yield(savedFile{name: path, size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(path) }})
			case !info.IsDir() || !mayBeFolder:
				err = errNotAFile
			case !os.SameFile(info, data):
				entries, err = os.ReadDir(path)
			}
			if err != nil {
				return yield(savedFile{name: path, open: func() (io.ReadCloser, error) { return nil, err }})
			}
			return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !visit(filepath.Join(path, entry.Name()), entry.IsDir()) })
		}
		for _, path := range paths {
			if !visit(path, true) {
				return
			}
		}
	}
}
