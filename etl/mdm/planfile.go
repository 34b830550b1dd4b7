package mdm

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"edgaretl/etl/warehouse"
)

// planFile is the Parquet file of a plan's effects. In a table they would cost
// a fifth of the pass to compress, and leave their space in every snapshot.
type planFile string

func storedPlan(folder warehouse.Folder) planFile { return planFile(folder.State("plan.parquet")) }

// args are those of the SQL that writes or reads the file.
func (f planFile) args() warehouse.Args {
	path, _ := filepath.Abs(string(f)) // as it did for the database
	return warehouse.Args{"targets": targets, "plan": path, "plan_pattern": strings.NewReplacer("[", "[[]", "*", "[*]").Replace(path)}
}

// sync puts the file on disk, before the commit of the proposals that need it.
func (f planFile) sync() error {
	var errs []error
	for _, path := range []string{string(f), filepath.Dir(string(f))} {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		errs = append(errs, file.Sync(), file.Close())
	}
	return errors.Join(errs...)
}

// remove only frees space: nothing reads a file whose batches are done, and the next plan replaces it.
func (f planFile) remove() { _ = os.Remove(string(f)) }
