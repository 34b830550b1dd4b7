package etl

import (
	"cmp"
	"context"
	"os"
	"path"
	"slices"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// mergeRawFiles rewrites the small and the damaged files of each partition as few large ones.
func (v *verifier) mergeRawFiles(ctx context.Context) error {
	v.Progress.Begin("merge raw files")
	slices.SortFunc(v.rawFiles, func(a, b checkedFile) int { return cmp.Compare(a.name, b.name) })
	partitions := map[string][]checkedFile{}
	for _, file := range v.rawFiles {
		if partition := path.Dir(file.name); file.isDamaged || file.bytes < batchBytes/2 {
			partitions[partition] = append(partitions[partition], file)
		}
	}
	var replaced []checkedFile
	for partition, files := range partitions {
		for _, group := range groupBy(files, batchBytes, func(f checkedFile) int64 { return f.bytes }) {
			if len(group) == 1 && !group[0].isDamaged {
				continue
			}
			if err := v.merge(ctx, partition, group); err != nil {
				return err
			}
			replaced = append(replaced, group...)
		}
	}
	// Readers find documents through the snapshot, so the old files outlive the last one that names them.
	err := v.publish(ctx)
	for _, file := range replaced {
		if name := v.raw.Path(file.name); err == nil && file.isDamaged {
			err = v.Folder.SetAside(name)
		} else if err == nil {
			v.Counters.Add(FilesMerged, 1)
			err = os.Remove(name)
		}
	}
	return err
}

func (v *verifier) merge(ctx context.Context, partition string, files []checkedFile) error {
	var old, written []schema.RawFile
	var documents []*parquet.Document
	// A merge that was killed leaves the same copy in two files.
	isTaken := map[[2]string]bool{}
	for _, file := range files {
		old = append(old, schema.RawFile{RawFile: file.name})
		damage := v.salvage(file.name, func(d *parquet.Document) {
			if key := [2]string{d.AccessionNumber, d.SHA256 + d.FetchedAt.String()}; !isTaken[key] {
				isTaken[key] = true
				documents = append(documents, &parquet.Document{Document: d.Document, Body: slices.Clone(d.Body)})
			}
		})
		if damage != nil && !file.isDamaged {
			return damage
		}
	}
	if len(documents) > 0 {
		file, err := v.raw.Write(partition, documents)
		if err != nil {
			return err
		}
		written = append(written, file)
	}
	return v.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Stage(ctx, "merged_files", table.RecordOf(old...)); err != nil {
			return err
		}
		if err := tx.Stage(ctx, "moved", ledgerRows(documents)); err != nil {
			return err
		}
		if err := tx.Exec(ctx, "verify/move_documents.sql", nil); err != nil {
			return err
		}
		return tx.Append(ctx, table.RecordOf(written...))
	})
}
