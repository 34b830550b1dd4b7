package etl

import (
	"encoding/binary"
	"os"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
)

// listingSpool sorts any number of listings into quarters, on disk.
type listingSpool struct {
	folder   string
	quarters map[edgar.Quarter]*spooledQuarter

	file *os.File // nil until a quarter outgrows memory
	size int64
	err  error // the first in writing
}

type spooledQuarter struct {
	rows    int
	spilled []struct{ offset, size int64 }
	rest    []byte
}

func newListingSpool(folder string) *listingSpool {
	return &listingSpool{folder: folder, quarters: map[edgar.Quarter]*spooledQuarter{}}
}

func (s *listingSpool) add(row listing) {
	const mostHeld = 128 << 10
	key := edgar.QuarterOf(row.FilingDate)
	q := s.quarters[key]
	if q == nil {
		q = &spooledQuarter{}
		s.quarters[key] = q
	}
	q.rows, q.rest = q.rows+1, row.appendTo(q.rest)
	if len(q.rest) >= mostHeld && s.err == nil {
		s.err = s.spill(q)
	}
}

func (s *listingSpool) spill(q *spooledQuarter) (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp(s.folder, "listings-"); err != nil {
			return err
		}
		// Without a name, the file goes when the process does, however that ends.
		if err := os.Remove(s.file.Name()); err != nil {
			return err
		}
	}
	n, err := s.file.Write(q.rest)
	q.spilled = append(q.spilled, struct{ offset, size int64 }{s.size, int64(n)})
	s.size, q.rest = s.size+int64(n), q.rest[:0]
	return err
}

// read appends a quarter's listings to rows.
func (s *listingSpool) read(q *spooledQuarter, rows []listing) ([]listing, error) {
	var chunk []byte
	for _, at := range q.spilled {
		chunk = append(chunk[:0], make([]byte, at.size)...)
		if _, err := s.file.ReadAt(chunk, at.offset); err != nil {
			return nil, err
		}
		rows = appendListings(rows, chunk)
	}
	return appendListings(rows, q.rest), nil
}

func (s *listingSpool) close() {
	if s.file != nil {
		_ = s.file.Close() // nothing in it is needed any more
	}
}

func (l *listing) texts() [6]*string {
	return [...]*string{&l.AccessionNumber, &l.Form, &l.FileNumber, &l.Items, &l.PrimaryDocument, &l.Description}
}

func (l *listing) flags() [6]*bool {
	return [...]*bool{&l.SubmissionsChecked, &l.Bytes.Valid, &l.IsXBRL.Valid, &l.IsXBRL.Bool, &l.IsInlineXBRL.Valid, &l.IsInlineXBRL.Bool}
}

// appendTo encodes a listing for appendListings. Arrow, with a batch for each quarter, takes several times as long.
func (l *listing) appendTo(to []byte) []byte {
	var flags int64
	for i, flag := range l.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	for _, n := range [...]int64{flags, int64(l.CIK), int64(l.FilingDate), int64(l.ListedOn), int64(l.ReportDate), l.Bytes.Int64} {
		to = binary.AppendUvarint(to, uint64(n))
	}
	for _, text := range l.texts() {
		to = append(binary.AppendUvarint(to, uint64(len(*text))), *text...)
	}
	return to
}

func appendListings(rows []listing, encoded []byte) []listing {
	at, shared := 0, string(encoded)
	next := func() int64 {
		n, size := binary.Uvarint(encoded[at:])
		at += size
		return int64(n)
	}
	for at < len(encoded) {
		rows = append(rows, listing{})
		l, flags := &rows[len(rows)-1], next()
		for i, flag := range l.flags() {
			*flag = flags&(1<<i) != 0
		}
		l.CIK, l.FilingDate, l.ListedOn, l.ReportDate, l.Bytes.Int64 = table.ID(next()), table.Date(next()), table.Date(next()), table.Date(next()), next()
		for _, text := range l.texts() {
			size := int(next())
			*text, at = shared[at:at+size], at+size
		}
	}
	return rows
}
