package etl

import (
	"context"
	"fmt"
	"io"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// WriteDocument writes a stored filing byte for byte, once its hash has been checked.
func WriteDocument(ctx context.Context, from *warehouse.Snapshot, accession string, to io.Writer) error {
	stored, err := warehouse.First[schema.Document](ctx, from, "store/document.sql", warehouse.Args{"accession": accession})
	if err != nil {
		return err
	} else if stored.RawFile == "" {
		return fmt.Errorf("filing %s is not stored: `edgaretl run --accession %[1]s` fetches it", accession)
	}
	return parquet.RawStore(from.Folder.Raw()).Read(stored.RawFile, []int64{stored.RawRow}, func(d *parquet.Document) error {
		if hashOf(d.Body) != stored.SHA256 {
			return fmt.Errorf("filing %s in raw file %s does not match its hash; %w", accession, stored.RawFile, parquet.ErrDamaged)
		}
		_, err := to.Write(d.Body)
		return err
	})
}
