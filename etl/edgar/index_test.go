package edgar_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/internal/testkit"
)

const heading = "Description: Master Index\n \nCIK|Company Name|Form Type|Date Filed|File Name\n-----------\n"

func readIndex(name, body string) (rows []edgar.IndexRow, bad []error, err error) {
	bad, err = edgar.Index{Path: name}.Read([]byte(body), func(row edgar.IndexRow) { rows = append(rows, row) })
	return rows, bad, err
}

func TestABadIndexRowCostsOnlyItself(t *testing.T) {
	rows, bad, err := readIndex("master.idx", strings.ReplaceAll(heading+
		"7|PIPE | CAF\xc9 INC|SC 13D/A|20240102|edgar/data/7/0000000007-24-000001.txt\n"+
		"8|NO DATE|4||edgar/data/8/0000000008-24-000001.txt\n"+
		"9|ESCAPE|4|2024-01-02|edgar/data/9/../../etc.txt\n\n"+
		"10|LAST|D|2024-01-03|edgar/data/10/0000000010-24-000001.txt", "\n", "\r\n"))
	want := "[{0000000007-24-000001 2024-01-02 7 SC 13D/A} {0000000010-24-000001 2024-01-03 10 D}]"
	if fmt.Sprint(rows) != want || len(bad) != 2 || err != nil {
		t.Errorf("rows %v, bad %v, error %v", rows, bad, err)
	}
}

func TestWhatIsNoWholeIndexIsAnError(t *testing.T) {
	for _, body := range []string{"", "<html>Unavailable</html>", heading[:50], heading + "7|CUT|4|20240102|edgar/data/7/00000"} {
		if _, _, err := readIndex("master.idx", body); err == nil {
			t.Errorf("%q passes", body)
		}
	}
	if _, _, err := readIndex("master.gz", heading); err == nil {
		t.Error("plain text passes for gzip")
	}
}

func TestIndexRowsComeBackWhateverTheName(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		body := heading
		want := rapid.SliceOf(rapid.Custom(func(t *rapid.T) edgar.IndexRow {
			return edgar.IndexRow{
				AccessionNumber: rapid.StringMatching(`[0-9]{10}-[0-9]{2}-[0-9]{6}`).Draw(t, "accession"),
				FilingDate:      edgar.FirstQuarter.First() + table.Date(rapid.IntRange(0, 20000).Draw(t, "day")),
				CIK:             table.ID(rapid.Int64Range(1, 9999999999).Draw(t, "cik")),
				Form:            rapid.StringMatching(`[A-Z0-9][A-Z0-9 /-]{0,12}`).Draw(t, "form"),
			}
		})).Draw(t, "rows")
		for _, r := range want {
			name := rapid.StringMatching(`[^\n]{0,40}`).Draw(t, "name")
			body += fmt.Sprintf("%d|%s|%s|%s|edgar/data/%[1]d/%[5]s.txt\n", r.CIK, name, r.Form, r.FilingDate, r.AccessionNumber)
		}
		if rows, bad, err := readIndex("master.idx", body); !slices.Equal(rows, want) || bad != nil || err != nil {
			t.Fatalf("rows %v, bad %v, error %v", rows, bad, err)
		}
	})
}

func FuzzIndex(f *testing.F) {
	f.Add(heading + "7|NAME|4|20240102|edgar/data/7/0000000007-24-000001.txt\n")
	f.Fuzz(func(t *testing.T, body string) {
		rows, _, _ := readIndex("master.idx", body)
		for _, row := range rows {
			if !edgar.IsAccession(row.AccessionNumber) || row.CIK <= 0 || row.FilingDate <= 0 {
				t.Errorf("row %+v", row)
			}
		}
	})
}

func TestRealIndexesGiveEveryRow(t *testing.T) {
	fileName := regexp.MustCompile(`edgar/data/\d+/([\d-]{20})\.txt`)
	for _, name := range []string{
		"daily/master.20130104.idx", "daily/master.20181231.idx", "daily/master.20240102.idx", "daily/master.20250418.idx",
		"quarterly/1993/QTR1/master.idx", "quarterly/1993/QTR4/master.idx", "quarterly/1994/QTR4/master.idx", "quarterly/2016/QTR3/master.gz",
	} {
		body, err := os.ReadFile(testkit.Corpus(t, "sec", "indexes", name))
		if err != nil {
			t.Fatal(err)
		}
		rows, bad, err := readIndex(name, string(body))
		if unzipped, notGzip := gzip.NewReader(bytes.NewReader(body)); notGzip == nil {
			body, _ = io.ReadAll(unzipped)
		}
		sameAccession := func(row edgar.IndexRow, match [][]byte) bool { return row.AccessionNumber == string(match[1]) }
		if want := fileName.FindAllSubmatch(body, -1); err != nil || bad != nil || len(rows) == 0 || !slices.EqualFunc(rows, want, sameAccession) {
			t.Errorf("%s: %d rows, want %d; bad %v, error %v", name, len(rows), len(want), bad, err)
		}
		accessions := map[string]bool{}
		for _, row := range rows {
			accessions[row.AccessionNumber] = true
		}
		if name == "daily/master.20240102.idx" && (len(rows) != 5531 || len(accessions) != 3591) {
			t.Errorf("%s has %d rows and %d accessions", name, len(rows), len(accessions))
		}
	}
}

func TestRealTickerFiles(t *testing.T) {
	root := t.TempDir()
	if err := os.Symlink(testkit.Corpus(t, "sec", "reference"), root+"/files"); err != nil {
		t.Fatal(err)
	}
	folder, err := edgar.NewFolder(root)
	if err != nil {
		t.Fatal(err)
	}
	tickers, err := edgar.GetTickers(t.Context(), folder, []string{"lacax"})
	for symbol, want := range map[string]table.ID{"aapl": 320193, "brk.b": 1067983, "lacax": 2110} {
		if got := tickers[edgar.TickerKey(symbol)]; got != want || err != nil {
			t.Errorf("%s is CIK %d: %v", symbol, got, err)
		}
	}
}
