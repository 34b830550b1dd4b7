// Command fetch times edgaretl against a loopback EDGAR that is held to 10
// requests a second: a day from the Feed, how much of the rate single requests
// use, and how soon a SPAC download starts.
//
//	go run ./bench/fetch
//	go run ./bench/fetch --scale 0.2 quarters days
//	go run ./bench/submissions --keep DIR && go run ./bench/fetch --data DIR/data spac
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"golang.org/x/time/rate"

	"edgaretl/bench/internal/measure"
	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
)

const (
	requestsPerSecond = 10
	bytesPerSecond    = 50e6
	latency           = 300 * time.Millisecond
)

var (
	scale  = flag.Float64("scale", 1, "the size of each case, where 1 is a real day's Feed, or 150 seconds of single requests")
	loaded = flag.String("data", "", "for spac, a data `folder` that bench/submissions has loaded; it gains ten filings")
)

// newestDay is a Monday.
var newestDay = table.NewDate(2024, 12, 16)

var cases = map[string]func(bench) error{"feed": feedDay, "quarters": quarters, "days": days, "company": company, "spac": spac}

func main() {
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"feed", "quarters", "days", "company"}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return cases[name] == nil }); i >= 0 {
		log.Fatalf("%q is not feed, quarters, days, company or spac", names[i])
	}
	if err := run(names); err != nil {
		log.Fatal(err)
	}
}

func run(names []string) error {
	folder, err := os.MkdirTemp("", "fetch-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	binary, err := measure.Build(folder)
	if err != nil {
		return err
	}
	for _, name := range names {
		b := bench{binary: binary, mirror: filepath.Join(folder, name, "mirror"), data: filepath.Join(folder, name, "data")}
		if err := cases[name](b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func scaled(n int) int { return max(int(float64(n)**scale), 1) }

// bench is the binary, with a case's own mirror and data folder.
type bench struct {
	binary, mirror, data string
	invent               edgartest.Fault // answers for files that the mirror lacks
}

// outcome is a command as its user and the server saw it.
type outcome struct {
	measure.Cost
	counters map[string]int
	requests []edgartest.Request
}

// edgaretl runs a command against a server for the mirror.
func (b bench) edgaretl(args ...string) (o outcome, err error) {
	server := edgartest.Serve(b.mirror)
	defer server.Close()
	limit := rate.NewLimiter(requestsPerSecond, requestsPerSecond)
	server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
		_ = limit.Wait(context.Background()) // which never ends
		time.Sleep(latency)
		return b.invent != nil && b.invent(w, r)
	})
	front := (&edgartest.Link{BytesPerSecond: bytesPerSecond}).Serve(server)
	defer front.Close()

	var summary []byte
	o.Cost, summary, err = measure.Command(exec.Command(b.binary, append(args, "--json", "--data", b.data,
		"--source", front.URL, "--user-agent", edgartest.UserAgent, "--rate", strconv.Itoa(requestsPerSecond))...))
	if err != nil {
		return o, err
	}
	o.requests = server.TakeRequests()
	return o, json.Unmarshal(summary, &o.counters)
}

// expect keeps a run that has left work undone from passing for a fast one.
func (o outcome) expect(counter string, want int) error {
	if got := o.counters[counter]; got != want {
		return fmt.Errorf("%s is %d, want %d", counter, got, want)
	}
	return nil
}
