package edgar

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
)

// Folder is a mirror on disk.
type Folder struct {
	root  string
	files fs.FS // refuses a path that would leave the root
	traffic
}

type traffic struct{ requests, bytes atomic.Int64 }

// Traffic implements Source.
func (t *traffic) Traffic() (requests, bytes int64) { return t.requests.Load(), t.bytes.Load() }

// NewFolder returns the mirror in a folder.
func NewFolder(root string) (*Folder, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--source %s is neither a folder nor an http:// or https:// URL", root)
	}
	return &Folder{root: root, files: os.DirFS(root)}, nil
}

// Get implements Source.
func (f *Folder) Get(ctx context.Context, request Request) (File, error) {
	if err := ctx.Err(); err != nil {
		return File{}, err
	}
	f.requests.Add(1)
	file := File{URL: filepath.Join(f.root, request.Path)}
	info, err := fs.Stat(f.files, request.Path)
	if err == nil && info.Size() > MaxFileSize {
		err = ErrTooLarge
	}
	if err == nil {
		file.Body, err = fs.ReadFile(f.files, request.Path)
		f.bytes.Add(int64(len(file.Body)))
	}
	if err == nil {
		err = request.Check(file.Body)
	}
	if err != nil {
		return File{}, f.failure(request.Path, err)
	}
	return file, nil
}

// Open implements Source. A file on disk has no versions, so it is read from its start.
func (f *Folder) Open(_ context.Context, path string, _ Bookmark) (*Stream, error) {
	f.requests.Add(1)
	info, err := fs.Stat(f.files, path)
	if err != nil {
		return nil, f.failure(path, err)
	}
	file, err := f.files.Open(path)
	if err != nil {
		return nil, f.failure(path, err)
	}
	f.bytes.Add(info.Size())
	return &Stream{URL: filepath.Join(f.root, path), Size: info.Size(), body: file}, nil
}

// Sizes implements Source.
func (f *Folder) Sizes(_ context.Context, folder string) (map[string]int64, error) {
	f.requests.Add(1)
	entries, err := fs.ReadDir(f.files, folder)
	if err != nil {
		return nil, f.failure(folder, err)
	}
	sizes := map[string]int64{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // or it has just been removed
			sizes[entry.Name()] = info.Size()
		}
	}
	return sizes, nil
}

// Rate implements Source.
func (*Folder) Rate() float64 { return 0 }

func (f *Folder) failure(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrMissing
	}
	return fmt.Errorf("%s: %w", filepath.Join(f.root, path), err)
}
