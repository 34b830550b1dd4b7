package edgartest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Link is the network in front of a Server. The zero value is a perfect one.
type Link struct {
	BytesPerSecond float64 // over all connections
	// BreakAfter ends each answer with an archive after so many bytes, if it is above 0.
	BreakAfter   atomic.Int64
	IgnoreRanges bool
	// OnBreak, if it is set, runs before the connection is dropped.
	OnBreak func()

	ArchiveBytes atomic.Int64 // sent so far
}

// Serve starts a server that answers as s does, through the link. The caller closes it.
func (l *Link) Serve(s *Server) *httptest.Server {
	const burst = 1 << 20
	pace := rate.NewLimiter(rate.Inf, burst)
	if l.BytesPerSecond > 0 {
		pace.SetLimit(rate.Limit(l.BytesPerSecond))
	}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.IgnoreRanges {
			r.Header.Del("Range")
		}
		isArchive := strings.HasSuffix(r.URL.Path, ".tar.gz") || strings.HasSuffix(r.URL.Path, ".zip")
		s.Config.Handler.ServeHTTP(&linkWriter{ResponseWriter: w, link: l, pace: pace, isArchive: isArchive}, r)
	}))
}

type linkWriter struct {
	http.ResponseWriter
	link      *Link
	pace      *rate.Limiter
	isArchive bool
	sent      int64
}

func (w *linkWriter) WriteHeader(status int) {
	w.isArchive = w.isArchive && status < http.StatusBadRequest
	w.ResponseWriter.WriteHeader(status)
}

func (w *linkWriter) Write(p []byte) (int, error) {
	time.Sleep(w.pace.ReserveN(time.Now(), min(len(p), w.pace.Burst())).Delay())
	if !w.isArchive {
		return w.ResponseWriter.Write(p)
	}
	limit := w.link.BreakAfter.Load()
	breaks := limit > 0 && w.sent+int64(len(p)) > limit
	if breaks {
		p = p[:limit-w.sent]
	}
	n, err := w.ResponseWriter.Write(p)
	w.sent += int64(n)
	if w.link.ArchiveBytes.Add(int64(n)); breaks {
		_ = http.NewResponseController(w.ResponseWriter).Flush() // the client may be gone
		if w.link.OnBreak != nil {
			w.link.OnBreak()
		}
		panic(http.ErrAbortHandler)
	}
	return n, err
}
