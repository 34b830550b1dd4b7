// Package parquet keeps the data folder's Parquet files: the raw store of documents, and exports.
package parquet

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/internal/atomicfile"
)

// RawStore is the folder of Hive-partitioned files that hold every document as
// it was received. A file never changes, and says all that the ledger knows of its documents.
type RawStore string

// Document is a filing's bytes and its row in the ledger.
type Document struct {
	schema.Document
	Body []byte
}

// label is the columns of a raw file, but for the body.
type label struct {
	AccessionNumber string    `parquet:"accession_number"`
	FilingDate      int32     `parquet:"filing_date,date"`
	Form            string    `parquet:"form"`
	CIK             int64     `parquet:"cik"`
	URL             string    `parquet:"url"`
	SHA256          string    `parquet:"sha256"`
	Bytes           int64     `parquet:"bytes"`
	FetchedAt       time.Time `parquet:"fetched_at,timestamp(microsecond)"`
}

type rawRow struct {
	label
	Body []byte `parquet:"body,plain"`
}

var unixEpoch = table.NewDate(1970, time.January, 1)

// Partition returns the folder for a family's filings of a day's year. Its keys
// are not the names of columns, which DuckDB would misread.
func Partition(family string, day table.Date) string {
	return fmt.Sprintf("family=%s/year=%d", family, day.Time().Year())
}

// Write stores documents as one new file, whole and synced, and notes in each where it is.
func (s RawStore) Write(partition string, documents []*Document) (schema.RawFile, error) {
	name := path.Join(partition, time.Now().UTC().Format("20060102T150405-")+strings.ToLower(rand.Text()[:8])+".parquet")
	err := atomicfile.Write(s.Path(name), func(file *os.File) error {
		// Statistics and bounds would hold whole documents, uncompressed.
		writer := parquet.NewGenericWriter[rawRow](file, parquet.Compression(&parquet.Zstd), parquet.PageBufferSize(1<<20),
			parquet.DataPageVersion(1), parquet.SkipPageStatistics("body"), parquet.SkipPageBounds("body"))
		for i, d := range documents {
			d.RawFile, d.RawRow = name, int64(i)
			// One row at a time, since pages are cut only between calls.
			if _, err := writer.Write([]rawRow{{label{
				d.AccessionNumber, int32(d.FilingDate - unixEpoch), d.Form, int64(d.CIK), d.URL, d.SHA256, d.Bytes, d.FetchedAt,
			}, d.Body}}); err != nil {
				return err
			}
		}
		return writer.Close()
	})
	if err != nil {
		return schema.RawFile{}, fmt.Errorf("writing to the raw store: %w", err)
	}
	return schema.RawFile{RawFile: name, Documents: int64(len(documents))}, nil
}

// Files returns the names of the store's files. It is for the writer alone,
// since it deletes those that a killed one left half written.
func (s RawStore) Files() (names []string, err error) {
	err = fs.WalkDir(os.DirFS(string(s)), ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case name == "." && errors.Is(err, fs.ErrNotExist):
			return nil
		case strings.HasSuffix(name, ".parquet"+atomicfile.PartialSuffix):
			return os.Remove(s.Path(name))
		case strings.HasSuffix(name, ".parquet"):
			names = append(names, name)
		}
		return err
	})
	return names, err
}

// Path returns where a file of the store is.
func (s RawStore) Path(name string) string { return filepath.Join(string(s), filepath.FromSlash(name)) }
