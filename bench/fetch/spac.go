package main

import (
	"errors"
	"fmt"
	"net/http"
	"path"
	"strings"

	"edgaretl/internal/edgartest"
)

// spac times the start of a small download from a large warehouse.
func spac(b bench) error {
	if b.data = *loaded; b.data == "" {
		return errors.New("give --data, as `go run ./bench/submissions --keep DIR` leaves it in DIR/data")
	}
	b.invent = func(w http.ResponseWriter, r edgartest.Request) bool {
		accession := strings.TrimSuffix(path.Base(r.Path), ".txt")
		if strings.HasSuffix(r.Path, ".xml") {
			return edgartest.Answer(w, http.StatusOK, `<?xml version="1.0"?><edgarSubmission></edgarSubmission>`)
		}
		return edgartest.Answer(w, http.StatusOK, string(edgartest.Submission(accession, "8-K", newestDay, "Nothing has happened.")))
	}
	o, err := b.edgaretl("spac", "download", "everything", "--limit", "10")
	if err != nil {
		return err
	} else if err := o.expect("downloaded", 10); err != nil {
		return err
	}
	fmt.Printf("spac: the first request after %.2f s (target about 1); done in %.1f s, %.1f CPU s and %d MiB\n",
		o.requests[0].At.Sub(o.Began).Seconds(), o.Wall.Seconds(), o.CPU.Seconds(), o.PeakBytes>>20)
	return nil
}
