package edgar

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/klauspost/compress/gzip"

	"edgaretl/etl/table"
)

// IndexRow is a filing as an index lists it for one party.
type IndexRow struct {
	AccessionNumber string
	FilingDate      table.Date
	CIK             table.ID
	Form            string
}

// Read hands each of the index's rows to add, duplicates included. A line that
// cannot be read costs that line and is returned in bad. An error means that
// body is not a whole index.
func (i Index) Read(body []byte, add func(IndexRow)) (bad []error, err error) {
	if strings.HasSuffix(i.Path, ".gz") {
		if body, err = gunzip(body); err != nil {
			return nil, err
		}
	}
	_, afterHeading, _ := strings.Cut(string(body), "CIK|Company Name|Form Type|Date Filed|")
	_, rows, isIndex := strings.Cut(strings.ReplaceAll(afterHeading, "\r", ""), "--\n")
	if !isIndex {
		return nil, errors.New("not a master index")
	}
	for line := range strings.Lines(rows) {
		row, ok := readIndexRow(strings.TrimSpace(line))
		switch {
		case ok:
			add(row)
		case strings.TrimSpace(line) == "":
		case !strings.HasSuffix(line, "\n"):
			return nil, errors.New("the index is cut off")
		default:
			bad = append(bad, fmt.Errorf("%s: cannot read the row %.120q", i.Path, strings.TrimSpace(line)))
		}
	}
	return bad, nil
}

// readIndexRow works from both ends, since the name in between may hold a "|".
func readIndexRow(line string) (row IndexRow, ok bool) {
	cik, line, _ := strings.Cut(line, "|")
	line, file := cutLast(line, '|')
	line, date := cutLast(line, '|')
	_, row.Form = cutLast(line, '|')
	_, file = cutLast(file, '/')
	row.AccessionNumber, ok = strings.CutSuffix(file, ".txt")
	return row, ok && IsAccession(row.AccessionNumber) && row.CIK.Parse(cik) == nil && row.FilingDate.Parse(date) == nil
}

func cutLast(text string, separator byte) (before, after string) {
	i := strings.LastIndexByte(text, separator)
	return text[:max(i, 0)], text[i+1:]
}

func gunzip(body []byte) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return ReadAll(unzipped)
}
