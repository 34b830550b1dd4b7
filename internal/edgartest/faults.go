package edgartest

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/klauspost/compress/gzip"
)

// BadAnswer is a way to answer a request for a file wrongly. The right answer would have been body.
type BadAnswer func(w http.ResponseWriter, body []byte)

// Page answers with a status and a fixed body.
func Page(status int, page string) BadAnswer {
	return func(w http.ResponseWriter, _ []byte) { Answer(w, status, page) }
}

// RetryAfter answers 503 and asks for a pause.
func RetryAfter(seconds int) BadAnswer {
	return func(w http.ResponseWriter, _ []byte) {
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
		w.WriteHeader(http.StatusServiceUnavailable)
	}
}

// Reset drops the connection.
func Reset(http.ResponseWriter, []byte) { panic(http.ErrAbortHandler) }

// PassingFaults are the wrong answers after which another attempt may succeed. A stall outlasts timeout.
func PassingFaults(timeout time.Duration) map[string]BadAnswer {
	return map[string]BadAnswer{
		"500":                 Page(http.StatusInternalServerError, ""),
		"503":                 Page(http.StatusServiceUnavailable, UnavailablePage),
		"429":                 Page(http.StatusTooManyRequests, ""),
		"unknown 403":         Page(http.StatusForbidden, "<html>Denied</html>"),
		"error page with 200": Page(http.StatusOK, UnavailablePage),
		"empty":               Page(http.StatusOK, ""),
		"reset":               Reset,
		"cut off":             func(w http.ResponseWriter, body []byte) { Answer(w, http.StatusOK, string(body[:len(body)/2])) },
		"stall":               func(http.ResponseWriter, []byte) { time.Sleep(2 * timeout) },
		"trickle": func(w http.ResponseWriter, _ []byte) {
			for ; ; time.Sleep(timeout / 20) {
				if _, err := io.WriteString(w, " "); err != nil || http.NewResponseController(w).Flush() != nil {
					return
				}
			}
		},
		"shorter than declared": func(w http.ResponseWriter, body []byte) {
			w.Header().Set("Content-Length", strconv.Itoa(len(body)))
			Answer(w, http.StatusOK, string(body[:len(body)/2]))
		},
		"broken gzip": func(w http.ResponseWriter, body []byte) {
			var buffer bytes.Buffer
			zipped := gzip.NewWriter(&buffer)
			_, _ = zipped.Write(body) // into memory
			zipped.Close()
			damaged := buffer.Bytes()
			damaged[len(damaged)/2] ^= 0x55
			w.Header().Set("Content-Encoding", "gzip")
			Answer(w, http.StatusOK, string(damaged))
		},
	}
}
