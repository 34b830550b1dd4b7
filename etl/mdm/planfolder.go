package mdm

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
)

// planFolder holds a Parquet file of effects for each batch of a plan. In a table they
// would cost a fifth of the pass to compress, and leave their space in every snapshot.
type planFolder string

func storedPlan(folder warehouse.Folder) planFolder { return planFolder(folder.State("plan.parquet")) }

func (f planFolder) file(batch schema.Proposal) string {
	return filepath.Join(string(f), fmt.Sprint(batch.FirstPosition, ".parquet"))
}

// args are those of the SQL that writes or reads a batch's file.
func (f planFolder) args(batch schema.Proposal) warehouse.Args {
	path, _ := filepath.Abs(f.file(batch)) // as it did for the database
	return warehouse.Args{
		"target": targetNamed(batch.Target), "file": path, "file_pattern": strings.NewReplacer("[", "[[]", "*", "[*]").Replace(path),
	}
}

// renew leaves the folder empty.
func (f planFolder) renew() error {
	return errors.Join(os.RemoveAll(string(f)), os.Mkdir(string(f), 0o755))
}

// remove only frees space: nothing reads a plan whose batches are done, and the next one replaces it.
func (f planFolder) remove() { _ = os.RemoveAll(string(f)) }
