package edgartest

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// UserAgent is one that the Server accepts.
const UserAgent = "Example Research data@example.com"

// The SEC's error answers, cut down to what tells them apart.
const (
	BlockPage        = "<html><title>SEC.gov | Request Rate Threshold Exceeded</title></html>"
	UndeclaredPage   = "<html><title>SEC.gov | Your Request Originates from an Undeclared Automated Tool</title></html>"
	UnavailablePage  = "<html><title>SEC.gov | File Unavailable</title></html>"
	AccessDeniedPage = "<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>"
	NoSuchKeyPage    = "<Error><Code>NoSuchKey</Code><Message>The specified key does not exist.</Message></Error>"
)

// Server serves a mirror's folder on loopback as the SEC does: with listings,
// gzip, ETags and ranges, and with its answers to a missing file and a bad User-Agent.
type Server struct {
	*httptest.Server
	files fs.FS

	mu       sync.Mutex
	requests []Request
	fault    Fault
}

// Request is a request as the server saw it.
type Request struct {
	Path    string
	At      time.Time
	Attempt int // for this path, from 1
}

// Fault may answer a request in the server's place, and reports whether it did.
type Fault func(w http.ResponseWriter, r Request) bool

// Serve starts a server for a folder. The caller closes it.
func Serve(root string) *Server {
	s := &Server{files: os.DirFS(root)}
	wrap, err := gzhttp.NewWrapper(gzhttp.MinSize(1), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err)
	}
	serveFile, attempts := wrap(http.HandlerFunc(s.serveFile)), map[string]int{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		attempts[r.URL.Path]++
		seen, fault := Request{r.URL.Path, time.Now(), attempts[r.URL.Path]}, s.fault
		s.requests = append(s.requests, seen)
		s.mu.Unlock()
		switch {
		case !strings.Contains(r.UserAgent(), "@"):
			Answer(w, http.StatusForbidden, UndeclaredPage)
		case fault == nil || !fault(w, seen):
			serveFile(w, r)
		}
	}))
	return s
}

// SetFault makes the server misbehave; nil ends that.
func (s *Server) SetFault(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// TakeRequests returns the requests since the last call, in order.
func (s *Server) TakeRequests() (requests []Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests, s.requests = s.requests, nil
	return requests
}

// Answer writes an answer and returns true, as a Fault does.
func Answer(w http.ResponseWriter, status int, body string) bool {
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body) // the client may be gone
	return true
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if path.Base(name) == "index.json" {
		if entries, err := fs.ReadDir(s.files, path.Dir(name)); err == nil {
			serveListing(w, entries)
			return
		}
	}
	switch info, err := fs.Stat(s.files, name); {
	case err == nil && !info.IsDir():
		if strings.HasPrefix(name, "Archives/") { // data.sec.gov sends no validators
			w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, info.Size(), info.ModTime().UnixNano()))
		}
		http.ServeFileFS(w, r, s.files, name)
	case strings.Contains(name, "-index/"):
		Answer(w, http.StatusForbidden, AccessDeniedPage)
	default:
		Answer(w, http.StatusNotFound, NoSuchKeyPage)
	}
}

func serveListing(w http.ResponseWriter, entries []fs.DirEntry) {
	items := []object{}
	for _, entry := range entries {
		item := object{"name": entry.Name(), "type": "dir", "size": "4 KB"}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			item["type"], item["size"] = "file", fmt.Sprintf("%d KB", info.Size()>>10+1)
		}
		items = append(items, item)
	}
	_ = json.NewEncoder(w).Encode(object{"directory": object{"item": items}}) // the client may be gone
}

// BusiestSecond returns the most requests that arrived within any one second.
func BusiestSecond(requests []Request) (most int) {
	first := 0
	for last, r := range requests {
		for r.At.Sub(requests[first].At) >= time.Second {
			first++
		}
		most = max(most, last-first+1)
	}
	return most
}
