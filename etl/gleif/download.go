package gleif

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"edgaretl/etl/warehouse"
)

// DefaultURL is GLEIF's server of golden copies.
const DefaultURL = "https://goldencopy.gleif.org"

// Server is GLEIF, or a mirror of it. It is told nothing of the user: the SEC's User-Agent holds an email address.
type Server struct {
	root    *url.URL
	timeout time.Duration // without progress
}

// NewServer checks a server's base URL.
func NewServer(location string, timeout time.Duration) (*Server, error) {
	root, err := url.Parse(location)
	if err != nil || root.Scheme != "http" && root.Scheme != "https" || root.Host == "" || root.RawQuery != "" {
		return nil, errors.New("--gleif-url is not a plain http:// or https:// URL")
	}
	return &Server{root, timeout}, nil
}

// Update downloads what the warehouse lacks, and loads it as Load does.
func (s *Server) Update(ctx context.Context, w *warehouse.Warehouse, advance func(rows int64)) (Summary, error) {
	folder := w.Folder.State("gleif")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Summary{}, err
	}
	defer os.RemoveAll(folder)
	var paths []string
	for _, kind := range []Kind{Entities, Relationships} {
		complete, err := completeUpTo(ctx, w, kind)
		if err != nil {
			return Summary{}, err
		}
		path := filepath.Join(folder, string(kind)+".zip")
		if isNew, err := s.catchUp(ctx, kind, complete, path); err != nil {
			return Summary{}, fmt.Errorf("%w; nothing was loaded", err)
		} else if isNew {
			paths = append(paths, path)
		}
	}
	return Load(ctx, w, paths, advance)
}

// catchUp saves the smallest file that leaves no gap. The day's delta comes first,
// since its name tells how far behind the warehouse is without trusting a clock.
func (s *Server) catchUp(ctx context.Context, kind Kind, complete time.Time, path string) (isNew bool, err error) {
	for left := deltas; len(left) > 0 && !complete.IsZero(); {
		got, err := s.download(ctx, kind, left[0].query, path)
		switch {
		case err != nil:
			return false, err
		case got.at.IsZero():
			left = nil
		case got.continues(complete):
			return got.at.After(complete), nil
		default:
			left = slices.DeleteFunc(slices.Clone(left[1:]), func(d delta) bool { return d.reach < got.at.Sub(complete) })
		}
	}
	_, err = s.download(ctx, kind, "", path)
	return true, err
}

func (s *Server) download(ctx context.Context, kind Kind, delta, path string) (got publication, err error) {
	address := s.root.JoinPath("api/v2/golden-copies/publishes", string(kind), "latest.csv")
	if delta != "" {
		address.RawQuery = "delta=" + delta
	}
	if err = s.save(ctx, address.String(), path); err == nil && !isZip(path) {
		err = errors.New("the answer is not a zip")
	}
	if err == nil {
		err = withMembers(path, func(members []member) error {
			got = members[0].publication
			return nil
		})
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if err != nil {
		return got, fmt.Errorf("%s: %w", address.Redacted(), err)
	}
	return got, nil
}

// save writes a download to a file, since a zip's directory is at its end.
func (s *Server) save(ctx context.Context, address, path string) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(s.timeout, func() { cancel(fmt.Errorf("no data for %s", s.timeout)) })
	defer watchdog.Stop()

	client := retryablehttp.NewClient()
	client.Logger, client.ErrorHandler = nil, retryablehttp.PassthroughErrorHandler
	client.RetryMax, client.RetryWaitMin = 2, 250*time.Millisecond
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header.Set("User-Agent", "edgaretl")
	request.SetResponseHandler(func(response *http.Response) error {
		if response.StatusCode != http.StatusOK {
			return nil
		}
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		if _, err = io.Copy(file, io.TeeReader(response.Body, feeder{watchdog, s.timeout})); err != nil {
			err = fmt.Errorf("the download was cut off: %w", err)
		}
		return errors.Join(err, file.Close())
	})
	response, err := client.Do(request)
	if response != nil {
		defer response.Body.Close()
	}
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case err == nil && response.StatusCode != http.StatusOK:
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return err
}

// feeder puts off a watchdog whenever bytes arrive.
type feeder struct {
	watchdog *time.Timer
	timeout  time.Duration
}

func (f feeder) Write(p []byte) (int, error) {
	f.watchdog.Reset(f.timeout)
	return len(p), nil
}
