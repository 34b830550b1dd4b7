package edgar

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"golang.org/x/net/http/httpguts"
	"golang.org/x/sync/semaphore"
)

// The defaults of ClientOptions, and the SEC's own limit.
const (
	DefaultRate       = 8
	MaxSECRate        = 10
	DefaultTimeout    = 30 * time.Second
	DefaultBlockPause = 10 * time.Minute
)

// ClientOptions say how to treat a server. Only UserAgent has no default.
type ClientOptions struct {
	UserAgent  string
	Rate       float64       // requests in a second, retries included
	Timeout    time.Duration // without progress
	BlockPause time.Duration // of silence after a block
	// OnPause hears that every request is held back, and why.
	OnPause func(pause time.Duration, cause error)
}

// Client is EDGAR, or a mirror of it, over HTTP.
type Client struct {
	options    ClientOptions
	www, data  string // the two hosts, or a mirror's root twice
	http       *retryablehttp.Client
	gate       *gate
	largeFiles *semaphore.Weighted
	traffic
}

// NewClient returns the client for a mirror's URL, or for the SEC if that is "".
func NewClient(location string, options ClientOptions) (*Client, error) {
	options.Rate = cmp.Or(options.Rate, DefaultRate)
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	options.BlockPause = cmp.Or(options.BlockPause, DefaultBlockPause)
	root, err := url.Parse(cmp.Or(location, "https://www.sec.gov"))
	if err != nil || root.Scheme != "http" && root.Scheme != "https" || root.Host == "" || root.RawQuery != "" {
		return nil, errors.New("--source is not a folder or a plain http:// or https:// URL")
	}
	c := &Client{options: options, gate: newGate(options.Rate), largeFiles: semaphore.NewWeighted(1)}
	c.www = strings.TrimSuffix(root.String(), "/") + "/"
	c.data = c.www
	if host := "." + strings.ToLower(strings.TrimSuffix(root.Hostname(), ".")); strings.HasSuffix(host, ".sec.gov") {
		c.www, c.data = "https://www.sec.gov/", "https://data.sec.gov/"
		if options.Rate > MaxSECRate {
			return nil, fmt.Errorf("--rate %g is over the SEC's limit of %d requests a second", options.Rate, MaxSECRate)
		}
	}
	if strings.TrimSpace(options.UserAgent) == "" || !httpguts.ValidHeaderFieldValue(options.UserAgent) {
		return nil, errors.New(`the SEC asks who is calling: give --user-agent "Your Company you@example.com", on one line, or set EDGARETL_USER_AGENT`)
	}
	c.http = &retryablehttp.Client{
		HTTPClient:   &http.Client{Transport: newTransport(c), CheckRedirect: stayOnHost},
		RetryMax:     4,
		RetryWaitMin: 250 * time.Millisecond,
		RetryWaitMax: 4 * time.Second,
		CheckRetry:   shouldRetry,
		// Without the response, so that Retry-After is left to the gate, where it holds everyone.
		Backoff: func(least, most time.Duration, attempt int, _ *http.Response) time.Duration {
			return retryablehttp.DefaultBackoff(least, most, attempt, nil)
		},
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}
	return c, nil
}

var errRedirect = errors.New("redirected in a loop or to another host, which is not told the User-Agent")

func stayOnHost(next *http.Request, earlier []*http.Request) error {
	first := earlier[0].URL
	if next.URL.Host != first.Host || first.Scheme == "https" && next.URL.Scheme != "https" || len(earlier) > 5 {
		return errRedirect
	}
	return nil
}

func shouldRetry(ctx context.Context, _ *http.Response, err error) (bool, error) {
	if ctx.Err() != nil {
		return false, context.Cause(ctx)
	}
	return err != nil && !IsPermanent(err) && !errors.Is(err, ErrUserAgent) && !errors.Is(err, errRedirect), nil
}

// Rate implements Source.
func (c *Client) Rate() float64 { return c.options.Rate }

// Get implements Source.
func (c *Client) Get(ctx context.Context, request Request) (file File, err error) {
	header := http.Header{}
	if request.ETag != "" {
		header.Set("If-None-Match", request.ETag)
	}
	err = c.do(ctx, http.MethodGet, request.Path, header, func(response *http.Response) error {
		file = File{URL: c.publicURL(request.Path), ETag: response.Header.Get("ETag")}
		if file.Unchanged = request.ETag != "" && response.StatusCode == http.StatusNotModified; file.Unchanged {
			return nil
		}
		if response.StatusCode != http.StatusOK {
			return c.refusal(response)
		}
		err := c.readBody(ctx, response, &file)
		if err == nil {
			if err = request.Check(file.Body); err != nil {
				err = cmp.Or(c.errorPage(response, file.Body), err)
			}
		}
		if err != nil {
			file.Release()
			file = File{}
		}
		return err
	})
	return file, err
}

// do sends a request until handle takes the answer or there is no point in trying again.
func (c *Client) do(ctx context.Context, method, path string, header http.Header, handle func(*http.Response) error) error {
	request, err := retryablehttp.NewRequestWithContext(ctx, method, c.url(path), nil)
	if err != nil {
		return err
	}
	request.Header = header
	request.Header.Set("User-Agent", c.options.UserAgent)
	request.SetResponseHandler(func(response *http.Response) error {
		defer func() { response.Body.Close() }() // unless handle has taken the body
		return handle(response)
	})
	_, err = c.http.Do(request) //nolint:bodyclose // the handler closes it
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.publicURL(path), err)
	}
	return nil
}

// readBody lets one large file at a time into memory.
func (c *Client) readBody(ctx context.Context, response *http.Response, file *File) (err error) {
	const large = 8 << 20
	if response.ContentLength > MaxFileSize {
		return ErrTooLarge
	}
	if file.Body, err = io.ReadAll(io.LimitReader(response.Body, large)); err != nil || len(file.Body) < large {
		return err
	}
	if err := c.largeFiles.Acquire(ctx, 1); err != nil {
		return err
	}
	file.release = func() { c.largeFiles.Release(1) }
	file.Body, err = ReadAll(io.MultiReader(bytes.NewReader(file.Body), response.Body))
	return err
}

// Sizes implements Source.
func (c *Client) Sizes(ctx context.Context, folder string) (map[string]int64, error) {
	return read(ctx, c, folder+"/index.json", func(body []byte) (map[string]int64, error) {
		var listing struct {
			Directory *struct {
				Item []struct {
					Name string
					Size any
				}
			}
		}
		if err := json.Unmarshal(body, &listing); err != nil || listing.Directory == nil {
			return nil, errors.New("not a folder listing")
		}
		sizes := map[string]int64{}
		for _, item := range listing.Directory.Item {
			sizes[item.Name] = listedSize(fmt.Sprint(item.Size))
		}
		return sizes, nil
	})
}

func (c *Client) url(path string) string {
	escaped := (&url.URL{Path: path}).EscapedPath()
	if strings.HasPrefix(path, "submissions/") || strings.HasPrefix(path, "api/") {
		return c.data + escaped
	}
	return c.www + escaped
}

// publicURL leaves out a mirror's password, since URLs are stored and printed.
func (c *Client) publicURL(path string) string {
	public, err := url.Parse(c.url(path))
	if err != nil {
		return path
	}
	public.User = nil
	return public.String()
}
