package edgar

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Bookmark is a place in one version of a file. The zero value is the start of any.
type Bookmark struct {
	Offset  int64
	Version string // "" if the server does not tell versions apart
}

// Stream is a file too big to hold. Where its connection breaks, it goes on from the same byte.
type Stream struct {
	Bookmark // of the next byte
	URL      string
	Size     int64 // of the whole file; negative if it is unknown

	body   io.ReadCloser
	reopen func(Bookmark) (*Stream, error) // nil for a file on disk
	breaks int                             // since the last byte arrived
}

// ErrCannotResume means that what a broken stream gave is not known to be part of the file that is there now.
var ErrCannotResume = errors.New("the download broke, and the file has changed or the server does not say whether it has")

func (s *Stream) Read(p []byte) (int, error) {
	const mostBreaks = 4
	n, err := s.body.Read(p)
	if s.Offset += int64(n); n > 0 {
		s.breaks = 0
	}
	if err == nil || errors.Is(err, io.EOF) || s.reopen == nil || s.breaks == mostBreaks {
		return n, err
	}
	s.breaks++
	s.body.Close()
	rest, err := s.reopen(s.Bookmark)
	if err != nil {
		return n, err
	}
	if s.body = rest.body; rest.Offset != s.Offset {
		s.body.Close()
		return n, ErrCannotResume
	}
	s.Version = rest.Version
	return n, nil
}

// Close ends the download.
func (s *Stream) Close() error { return s.body.Close() }

// Open implements Source.
func (c *Client) Open(ctx context.Context, path string, from Bookmark) (stream *Stream, err error) {
	// A range counts the bytes as they are sent, so they must be the file's own.
	header := http.Header{"Accept-Encoding": {"identity"}}
	isResumed := from.Offset > 0 && from.Version != ""
	if isResumed {
		header.Set("Range", fmt.Sprintf("bytes=%d-", from.Offset))
		header.Set("If-Range", from.Version)
	}
	err = c.do(ctx, http.MethodGet, path, header, func(response *http.Response) error {
		s := &Stream{
			Version: versionOf(response), URL: c.publicURL(path), Size: response.ContentLength, body: response.Body,
			reopen: func(at Bookmark) (*Stream, error) { return c.Open(ctx, path, at) },
		}
		isSame := isResumed && s.Version == from.Version
		switch code := response.StatusCode; {
		case code == http.StatusOK && !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html"):
			if isSame { // but the server has no ranges
				if s.Offset, err = io.CopyN(io.Discard, s.body, from.Offset); err != nil {
					return err
				}
			}
		case code == http.StatusPartialContent && isSame && strings.HasPrefix(response.Header.Get("Content-Range"), fmt.Sprintf("bytes %d-", from.Offset)):
			if s.Offset = from.Offset; s.Size >= 0 {
				s.Size += from.Offset
			}
		case isResumed && (code == http.StatusPartialContent || code == http.StatusRequestedRangeNotSatisfiable):
			return nil // a range of some other version
		default:
			return c.refusal(response)
		}
		stream, response.Body = s, http.NoBody
		return nil
	})
	if err == nil && stream == nil {
		return c.Open(ctx, path, Bookmark{})
	}
	return stream, err
}

// versionOf returns what If-Range can name a file by, which a weak ETag is not (RFC 9110, 13.1.5).
func versionOf(response *http.Response) string {
	if tag := response.Header.Get("ETag"); tag != "" && !strings.HasPrefix(tag, "W/") {
		return tag
	}
	return response.Header.Get("Last-Modified")
}
