package parquet_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/parquet"
)

// writeDocuments stores bodies of every byte value, over several pages.
func writeDocuments(t *testing.T) (parquet.RawStore, []*parquet.Document) {
	t.Helper()
	store, day := parquet.RawStore(t.TempDir()), table.NewDate(2024, time.March, 5)
	var documents []*parquet.Document
	for n := range 256 {
		documents = append(documents, &parquet.Document{
			Body:            bytes.Repeat([]byte{byte(n), '\r'}, 100*n+1),
			AccessionNumber: fmt.Sprintf("0009900001-24-%06d", n), FilingDate: day, Form: "4/A", CIK: 9900001,
			FetchedAt: time.Date(2024, time.March, 6, 1, 2, 3, 4000, time.UTC),
		})
	}
	if _, err := store.Write(parquet.Partition("ownership", day), documents); err != nil {
		t.Fatal(err)
	}
	return store, documents
}

func TestDocumentsComeBackByteForByte(t *testing.T) {
	store, documents := writeDocuments(t)
	for want, rows := range map[int][]int64{256: nil, 1: {255}, 5: {0, 3, 150, 151, 240}} {
		read := 0
		err := store.Read(documents[0].RawFile, rows, func(d *parquet.Document) error {
			if written := documents[d.RawRow]; !bytes.Equal(d.Body, written.Body) || d.Document != written.Document {
				t.Errorf("row %d differs: %+v", d.RawRow, d.Document)
			}
			read++
			return nil
		})
		if err != nil || read != want {
			t.Errorf("read %d of %d: %v", read, want, err)
		}
	}
}

func TestPlainDuckDBReadsTheStore(t *testing.T) {
	store, documents := writeDocuments(t)
	warehousetest.Expect(t, warehousetest.Open(t),
		fmt.Sprintf("select family, year, form, filing_date, fetched_at, octet_length(body) from '%s/**/*.parquet' where accession_number like '%%2' limit 1", store),
		"ownership|2024|4/A|2024-03-05|2024-03-06 01:02:03|402")
	if info, err := os.Stat(filepath.Join(string(store), documents[0].RawFile)); err != nil || info.Size() > 20_000 {
		t.Errorf("6 MB of repeats take %d bytes: %v", info.Size(), err)
	}
}

func TestDamageIsAnErrorAndNeverAWrongBody(t *testing.T) {
	store, documents := writeDocuments(t)
	path := filepath.Join(string(store), documents[0].RawFile)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	noticed := 0
	for at := 0; at < len(whole); at += len(whole) / 40 {
		damaged := bytes.Clone(whole)
		damaged[at] ^= 0x55
		if err := os.WriteFile(path, damaged, 0o644); err != nil {
			t.Fatal(err)
		}
		err := store.Read(documents[0].RawFile, nil, func(d *parquet.Document) error {
			if !bytes.Equal(d.Body, documents[d.RawRow].Body) {
				t.Errorf("damage at %d changed row %d in silence", at, d.RawRow)
			}
			return nil
		})
		if errors.Is(err, parquet.ErrDamaged) {
			noticed++
		}
	}
	if noticed == 0 {
		t.Error("no damage was noticed")
	}
}
