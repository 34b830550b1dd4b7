package parquet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/parquet-go/parquet-go"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
)

// ErrDamaged means that a raw file is missing or cannot be read.
var ErrDamaged = errors.New("`edgaretl verify --repair` fetches again what is damaged")

// Labels returns the ledger rows of all of a file's documents.
func (s RawStore) Labels(name string) (labels []schema.Document, err error) {
	err = s.open(name, func(file *parquet.File) error {
		labels, err = readLabels(name, file)
		return err
	})
	return labels, err
}

// Read hands the documents at the given rows, in rising order, to use; nil
// means all. A body is valid only during the call. An error from use is returned as it is.
func (s RawStore) Read(name string, rows []int64, use func(*Document) error) error {
	var useErr error
	err := s.open(name, func(file *parquet.File) error {
		labels, err := readLabels(name, file)
		if err != nil {
			return err
		}
		column, ok := file.Schema().Lookup("body")
		if !ok {
			return errors.New("it has no column named body")
		}
		bodies := bodyReader{pages: parquet.MultiRowGroup(file.RowGroups()...).ColumnChunks()[column.ColumnIndex].Pages()}
		defer bodies.close()
		if rows == nil {
			for row := range labels {
				rows = append(rows, int64(row))
			}
		}
		for _, row := range rows {
			if row >= int64(len(labels)) {
				return fmt.Errorf("it has no row %d", row)
			}
			body, err := bodies.at(row)
			if err != nil {
				return err
			}
			if useErr = use(&Document{labels[row], body}); useErr != nil {
				break
			}
		}
		return nil
	})
	return cmp.Or(useErr, err)
}

func (s RawStore) open(name string, read func(*parquet.File) error) (err error) {
	defer func() {
		// The library trusts a file's footer, and panics where a damaged one misleads it.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
		if err != nil {
			err = fmt.Errorf("raw file %s: %w; %w", name, err, ErrDamaged)
		}
	}()
	stored, err := os.Open(s.Path(name))
	if err != nil {
		return err
	}
	defer stored.Close()
	info, err := stored.Stat()
	if err != nil {
		return err
	}
	file, err := parquet.OpenFile(stored, info.Size(), parquet.SkipBloomFilters(true), parquet.ReadBufferSize(64<<10))
	if err != nil {
		return err
	}
	return read(file)
}

func readLabels(name string, file *parquet.File) (documents []schema.Document, err error) {
	reader := parquet.NewGenericReader[label](file)
	defer reader.Close()
	for labels := make([]label, 256); err == nil; {
		var n int
		n, err = reader.Read(labels)
		for _, l := range labels[:n] {
			documents = append(documents, schema.Document{
				AccessionNumber: l.AccessionNumber, FilingDate: unixEpoch + table.Date(l.FilingDate), Form: l.Form, CIK: table.ID(l.CIK),
				URL: l.URL, SHA256: l.SHA256, Bytes: l.Bytes, FetchedAt: l.FetchedAt, RawFile: name, RawRow: int64(len(documents)),
			})
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return documents, nil
}

// bodyReader points into decompressed pages, so that no body is copied.
type bodyReader struct {
	pages      parquet.Pages
	page       parquet.Page
	first, end int64 // the page's rows
}

func (r *bodyReader) at(row int64) (body []byte, err error) {
	if row >= r.end {
		if row > r.end {
			if err := r.pages.SeekToRow(row); err != nil {
				return nil, err
			}
		}
		parquet.Release(r.page)
		if r.page, err = r.pages.ReadPage(); err != nil {
			return nil, err
		}
		r.first, r.end = row, row+r.page.NumRows()
	}
	values := r.page.Data()
	data, offsets := values.ByteArray()
	return data[offsets[row-r.first]:offsets[row-r.first+1]], nil
}

func (r *bodyReader) close() {
	parquet.Release(r.page)
	_ = r.pages.Close() // nothing was written
}
