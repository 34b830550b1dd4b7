package testkit

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Filing is a complete submission from the corpus.
type Filing struct {
	AccessionNumber, Form string
	Filed                 time.Time
	CIK                   int64 // the first under which it is listed
	Body                  []byte
}

// CorpusFilings returns every filing of the corpus.
func CorpusFilings(t testing.TB) []Filing {
	t.Helper()
	mirror := CorpusMirror(t)
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	list, err := os.ReadFile(filepath.Join(mirror, "filings.tsv"))
	check(err)
	var filings []Filing
	for _, line := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t") // accession_number, form, filing_date, has_xml, ciks, txt
		f := Filing{AccessionNumber: fields[0], Form: fields[1]}
		f.Filed, err = time.Parse(time.DateOnly, fields[2])
		check(err)
		cik, _, _ := strings.Cut(fields[4], ",")
		f.CIK, err = strconv.ParseInt(cik, 10, 64)
		check(err)
		f.Body, err = os.ReadFile(filepath.Join(mirror, fields[5]))
		check(err)
		filings = append(filings, f)
	}
	return filings
}
