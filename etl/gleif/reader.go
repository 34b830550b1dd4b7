package gleif

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxRowBytes stops an unclosed quote from taking the rest of a file into memory.
const maxRowBytes = 1 << 20

// reader reads a GLEIF CSV file by column name, since the layout changes between years.
// The first error of a row's fields is kept, and ends the reading.
type reader struct {
	csv    *csv.Reader
	budget *budget
	header []string
	row    []string
	err    error
}

// budget is how many more bytes the present row may take.
type budget struct {
	from io.Reader
	left int
}

func (b *budget) Read(p []byte) (int, error) {
	if b.left < 0 {
		return 0, fmt.Errorf("a row is over %d bytes long; is a quote left open?", maxRowBytes)
	}
	n, err := b.from.Read(p)
	b.left -= n
	return n, err
}

func newReader(from io.Reader) (*reader, error) {
	r := &reader{budget: &budget{from: transform.NewReader(from, unicode.BOMOverride(transform.Nop))}}
	r.csv = csv.NewReader(r.budget)
	r.csv.ReuseRecord, r.csv.FieldsPerRecord = true, -1
	if !r.next() {
		return nil, errors.Join(errNotGLEIF, r.err)
	}
	for _, name := range r.row {
		if strings.Contains(name, "\r") {
			return nil, errors.New("its lines end in a bare carriage return; save it with LF or CRLF")
		}
		r.header = append(r.header, strings.ToLower(strings.TrimSpace(name)))
	}
	return r, nil
}

var errNotGLEIF = errors.New("not a GLEIF CSV file: its first line must name, with commas between them, " +
	"the columns LEI and Entity.LegalName, or those of Relationship.StartNode")

// next moves to the next row that is not blank.
func (r *reader) next() bool {
	for r.err == nil {
		r.budget.left = maxRowBytes
		row, err := r.csv.Read()
		if errors.Is(err, io.EOF) {
			return false
		}
		isBlank := !slices.ContainsFunc(row, func(field string) bool { return strings.TrimSpace(field) != "" })
		if isBlank && (err == nil || errors.Is(err, csv.ErrFieldCount)) {
			continue
		}
		if _, isCSV := errors.AsType[*csv.ParseError](err); isCSV {
			err = fmt.Errorf("%w: the file is cut off or malformed", err)
		}
		if r.row, r.err = row, err; err == nil {
			r.csv.FieldsPerRecord = len(row) // as the header has
			return true
		}
	}
	return false
}

// column is a place in the row. One that the file lacks is always empty.
type column int

const missing column = -1

func (r *reader) column(name string) column {
	place := slices.Index(r.header, strings.ToLower(name))
	if place >= 0 && slices.Contains(r.header[place+1:], r.header[place]) {
		r.err = fmt.Errorf("two columns are named %s", name)
	}
	return column(place)
}

// require is column for one without which a row means nothing.
func (r *reader) require(name string) column {
	c := r.column(name)
	if c == missing {
		r.err = fmt.Errorf("the column %s is missing", name)
	}
	return c
}

func (r *reader) fail(c column, problem string) {
	if line, _ := r.csv.FieldPos(int(c)); r.err == nil {
		r.err = fmt.Errorf("line %d, column %s: %.60q %s", line, r.header[c], r.row[c], problem)
	}
}

func (r *reader) text(c column) string {
	if c == missing {
		return ""
	}
	text := strings.TrimSpace(r.row[c])
	if !utf8.ValidString(text) {
		r.fail(c, "is not UTF-8; save the file in that encoding")
	}
	return text
}

// code reads one of a list of codes. GLEIF writes NULL for some that are missing.
func (r *reader) code(c column) string {
	if code := strings.ToUpper(r.text(c)); code != "NULL" {
		return code
	}
	return ""
}

// lei checks only the form: a few annulled LEIs in the register have wrong check digits.
func (r *reader) lei(c column) string {
	const length = 20
	lei := r.code(c)
	if len(lei) != length || strings.ContainsFunc(lei, func(r rune) bool { return (r < '0' || r > '9') && (r < 'A' || r > 'Z') }) {
		r.fail(c, "is not an LEI")
	}
	return lei
}

var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02 15:04:05Z07:00", time.DateTime, time.DateOnly,
}

func (r *reader) time(c column) time.Time {
	text := r.text(c)
	if text == "" {
		return time.Time{}
	}
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC()
		}
	}
	// GLEIF's files of 2019 give some times as milliseconds since 1970, in whole seconds.
	if milliseconds, err := strconv.ParseInt(text, 10, 48); err == nil && strings.HasSuffix(text, "000") && len(text) > len("1700000000") {
		return time.UnixMilli(milliseconds).UTC()
	}
	r.fail(c, "is not an ISO 8601 time, such as 2024-01-31T08:00:00Z")
	return time.Time{}
}
