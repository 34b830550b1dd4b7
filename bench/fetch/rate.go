package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"

	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
)

// quarters is a backfill from quarterly indexes, with filings that only a later daily index lists.
func quarters(b bench) error {
	const perDay = 4
	filings := scaled(1120)
	var mirror edgartest.Mirror
	for n := range filings {
		if day := weekday(n / perDay); n%100 == 99 {
			mirror.AddLate(newestDay, filing(n, day))
		} else {
			mirror.Add(filing(n, day))
		}
	}
	if err := writeWithFullIndexes(b.mirror, &mirror, scaled(300_000)); err != nil {
		return err
	}
	return b.reportRate("quarters", filings, "run", "--from", weekday((filings-1)/perDay).String())
}

// days catches up on a rare form from daily indexes.
func days(b bench) error {
	const perDay = 4
	filings := scaled(930)
	var mirror edgartest.Mirror
	if err := mirror.Add(filing(filings, weekday(filings/perDay+1))).Write(b.mirror); err != nil {
		return err
	}
	if _, err := b.edgaretl("run"); err != nil {
		return err
	}
	for n := range filings {
		mirror.Add(filing(n, weekday(n/perDay)))
	}
	if err := writeWithFullIndexes(b.mirror, &mirror, 0); err != nil {
		return err
	}
	return b.reportRate("days", filings, "run")
}

// company is the history of one company, whose submissions run to many pages.
func company(b bench) error {
	filings, filer := scaled(1470), edgartest.Party{Role: "FILER", CIK: 7001, Name: "Tern Bancorp"}
	mirror := edgartest.Mirror{RecentRows: 50}
	for n := range filings {
		mirror.Add(edgartest.Submission(edgartest.Accession(n, weekday(n)), "8-K", weekday(n), "Nothing has happened.", filer))
	}
	if err := mirror.Write(b.mirror); err != nil {
		return err
	}
	return b.reportRate("company", filings, "run", "--cik", "7001", "--form", "8-K")
}

// weekday counts back from newestDay.
func weekday(back int) table.Date { return newestDay - table.Date(back+2*((back+4)/5)) }

// filing is a Form 4 or, one time in five, a Form C, whose document only its filer's submissions name.
func filing(n int, day table.Date) []byte {
	if n%5 < 4 {
		return edgartest.Form4(n, day)
	}
	filer := edgartest.Issuer(n)
	filer.Role = "FILER"
	return edgartest.Submission(edgartest.Accession(n, day), "C", day, fmt.Sprintf(`<?xml version="1.0"?>
<edgarSubmission xmlns="http://www.sec.gov/edgar/formc">
  <headerData><submissionType>C</submissionType></headerData>
  <formData><issuerInformation><issuerInfo><nameOfIssuer>%s</nameOfIssuer></issuerInfo></issuerInformation></formData>
</edgarSubmission>`, filer.Name), filer)
}

// writeWithFullIndexes fills the indexes up with rows that no run selects, and gzips the quarterly ones.
func writeWithFullIndexes(root string, mirror *edgartest.Mirror, rowsPerQuarter int) error {
	const rowsPerDay = 5500
	catalog, n := mirror.Catalog(), 1_000_000
	if err := mirror.Write(root); err != nil {
		return err
	}
	for path, index := range catalog {
		if !strings.HasSuffix(path, ".idx") {
			continue
		}
		quarter, isQuarterly := strings.CutSuffix(path, "master.idx")
		rows, dates := rowsPerDay, datesIn(index)
		if isQuarterly {
			rows = rowsPerQuarter
		}
		for range rows {
			n++
			index = fmt.Appendf(index, "%d|Skua Holdings %[1]d|424B2|%s|edgar/data/%[1]d/%[3]s.txt\n", n%50_000+1, dates[n%len(dates)], edgartest.Accession(n, newestDay))
		}
		if isQuarterly {
			var packed bytes.Buffer
			zipped := gzip.NewWriter(&packed)
			if _, err := zipped.Write(index); errors.Join(err, zipped.Close()) != nil {
				return fmt.Errorf("cannot gzip %s", path)
			}
			path, index = quarter+"master.gz", packed.Bytes()
		}
		if err := os.WriteFile(filepath.Join(root, path), index, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func datesIn(index []byte) (dates []string) {
	for line := range strings.Lines(string(index)) {
		if fields := strings.Split(line, "|"); strings.HasSuffix(line, ".txt\n") {
			dates = append(dates, fields[3])
		}
	}
	return dates
}

// reportRate runs a command, and prints how evenly its requests reached the server.
func (b bench) reportRate(name string, filings int, args ...string) error {
	o, err := b.edgaretl(args...)
	if err != nil {
		return err
	}
	requests := o.requests
	isDocument := func(r edgartest.Request) bool { return strings.Contains(r.Path, "/data/") }
	if err := o.expect("downloaded", filings); err != nil {
		return err
	}
	fetching := requests[slices.IndexFunc(requests, isDocument):]
	fmt.Printf("%s: %d requests, for %d documents, %d indexes and %d filers; %.1f CPU s\n",
		name, len(requests), filings, o.counters["indexes"], o.counters["submissions"], o.CPU.Seconds())
	fmt.Printf("  first request to last (target 95%%)  %5.1f%% of the rate, over %.1f s\n", shareOfRate(requests), span(requests).Seconds())
	fmt.Printf("  first document to last request      %5.1f%%, from %.1f s on\n", shareOfRate(fetching), fetching[0].At.Sub(requests[0].At).Seconds())
	fmt.Printf("  the slowest 100 requests of those   %5.1f%%\n", shareOfRate(slowest(fetching, 100)))
	pause := slowest(fetching, 2)
	fmt.Printf("  the longest pause                   %5.2f s, before %s\n", span(pause).Seconds(), pause[1].Path)
	fmt.Printf("  the busiest second (limit %d)       %5d requests\n", requestsPerSecond, edgartest.BusiestSecond(requests))
	return nil
}

func span(requests []edgartest.Request) time.Duration {
	return requests[len(requests)-1].At.Sub(requests[0].At)
}

func shareOfRate(requests []edgartest.Request) float64 {
	return 100 * float64(len(requests)-1) / span(requests).Seconds() / requestsPerSecond
}

// slowest returns the n requests in a row that took longest.
func slowest(requests []edgartest.Request, n int) []edgartest.Request {
	n = min(n, len(requests))
	worst := requests[:n]
	for i := range len(requests) - n + 1 {
		if span(requests[i:i+n]) > span(worst) {
			worst = requests[i : i+n]
		}
	}
	return worst
}
