package parquet

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"edgaretl/etl/query"
	"edgaretl/internal/atomicfile"
	"edgaretl/internal/filehash"
)

// manifestKind tells our manifests from other programs', and rises when the same rows would give other files.
const manifestKind = "edgaretl export 1"

// Manifest lists what exports have written to a folder. See docs/exports.md.
type Manifest struct {
	Kind     string    `json:"kind"`
	Datasets []Dataset `json:"datasets"`
}

// Dataset is a table, a view or a query in one format.
type Dataset struct {
	Name         string         `json:"name"`
	Format       string         `json:"format"`
	Description  string         `json:"description,omitempty"`
	Query        string         `json:"query,omitempty"`
	Snapshot     string         `json:"snapshot"`
	PartitionKey string         `json:"partition_key,omitempty"`
	Rows         int64          `json:"rows"`
	Columns      []query.Column `json:"columns"`
	Files        []File         `json:"files"`
}

// File is a file of a dataset.
type File struct {
	Path     string `json:"path"`
	Rows     int64  `json:"rows"`
	Bytes    int64  `json:"bytes"`
	SHA256   string `json:"sha256"`
	RowsHash string `json:"rows_hash,omitempty"`
}

// readManifest returns an empty manifest where there is none.
func readManifest(path string) (Manifest, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Manifest{Kind: manifestKind}, nil
	} else if err != nil {
		return Manifest{}, err
	}
	var m Manifest
	if json.Unmarshal(text, &m) != nil || m.Kind != manifestKind {
		return m, fmt.Errorf("%s is not a manifest that this edgaretl wrote: move it, or export to another folder", path)
	}
	for name := range m.files() {
		if !filepath.IsLocal(name) {
			return m, fmt.Errorf("%s lists %q, which is outside its folder", path, name)
		}
	}
	return m, nil
}

func (m *Manifest) write(path string) error {
	return atomicfile.Write(path, func(file *os.File) error {
		encoder := json.NewEncoder(file)
		encoder.SetIndent("", "  ")
		return encoder.Encode(m)
	})
}

func (m *Manifest) files() map[string]File {
	files := map[string]File{}
	for _, d := range m.Datasets {
		for _, f := range d.Files {
			files[f.Path] = f
		}
	}
	return files
}

// dataset returns the entry of that name and format, which it adds if need be.
func (m *Manifest) dataset(name, format string) *Dataset {
	wanted := Dataset{Name: name, Format: format}
	at, isListed := slices.BinarySearchFunc(m.Datasets, wanted, func(a, b Dataset) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Format, b.Format))
	})
	if !isListed {
		m.Datasets = slices.Insert(m.Datasets, at, wanted)
	}
	return &m.Datasets[at]
}

// hashFile returns "" for a file that is not there.
func hashFile(path string) (sum string, size int64, err error) {
	if sum, size, err = filehash.SHA256(path); errors.Is(err, fs.ErrNotExist) {
		return "", 0, nil
	}
	return sum, size, err
}

func hashText(parts ...any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, parts...)))[:32]
}
