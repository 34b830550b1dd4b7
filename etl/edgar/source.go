// Package edgar is EDGAR itself: where its files are, how to ask for them
// politely, and how to read its indexes, submissions and ticker files.
package edgar

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
)

// MaxFileSize is the most that is read into memory. EDGAR's largest filings have about a third of it.
const MaxFileSize = 1 << 30

var (
	// ErrMissing means that the source has no such file.
	ErrMissing = errors.New("no such file at the source")
	// ErrTooLarge means that a file is over MaxFileSize.
	ErrTooLarge = fmt.Errorf("larger than the limit of %d MiB", MaxFileSize>>20)
	// ErrUserAgent means that the SEC will answer no request until the User-Agent is changed.
	ErrUserAgent = errors.New(`the SEC rejected the User-Agent: give --user-agent "Your Company you@example.com"`)
)

// IsPermanent reports whether asking again soon is useless.
func IsPermanent(err error) bool { return errors.Is(err, ErrMissing) || errors.Is(err, ErrTooLarge) }

// Source is EDGAR or a mirror of it. Paths have no leading slash, and those of
// www.sec.gov and data.sec.gov share one root.
type Source interface {
	// Get returns a whole file that has passed the request's check.
	Get(ctx context.Context, request Request) (File, error)
	// Open starts to read a big file: at the bookmark if it is still that version, and else from its start.
	Open(ctx context.Context, path string, from Bookmark) (*Stream, error)
	// Sizes returns the names in a folder with their sizes, which are 0 where they are not given.
	Sizes(ctx context.Context, folder string) (map[string]int64, error)
	// Rate returns the requests allowed in a second, or 0 if there is no limit.
	Rate() float64
	// Traffic returns the requests made and the bytes received so far.
	Traffic() (requests, bytes int64)
}

// Request asks for a file.
type Request struct {
	Path string
	// ETag names a version that the caller has. The File is then Unchanged, if the source can tell.
	ETag string
	// Check tells the file from an error page or a cut-off copy, which are asked for again.
	Check func(body []byte) error
}

// File is an answer.
type File struct {
	URL       string
	Body      []byte
	ETag      string
	Unchanged bool
	release   func()
}

// Release says that the body has been handed on. Until then, a large file holds back the next large one.
func (f File) Release() {
	if f.release != nil {
		f.release()
	}
}

// NewSource returns the source at a location: an HTTP URL, a folder, or "" for the SEC.
func NewSource(location string, options ClientOptions) (Source, error) {
	if location == "" || strings.Contains(location, "://") {
		return NewClient(location, options)
	}
	return NewFolder(location)
}

// ReadAll reads up to MaxFileSize.
func ReadAll(r io.Reader) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(body) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return body, err
}

// read gets a file and decodes it, which is also its check.
func read[T any](ctx context.Context, from Source, path string, decode func([]byte) (T, error)) (value T, err error) {
	file, err := from.Get(ctx, Request{Path: path, Check: func(body []byte) (err error) {
		value, err = decode(body)
		return err
	}})
	file.Release()
	return value, err
}
