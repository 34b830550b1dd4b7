package parquet

import (
	"os"
	"path/filepath"
	"testing"

	"edgaretl/etl/query"
)

func TestAPartitionKeyIsNeverAColumnsName(t *testing.T) {
	columns := []query.Column{{Name: "filing_date", Type: "DATE"}, {Name: "Filing_Year", Type: "BIGINT"}, {Name: "period", Type: "VARCHAR"}}
	if date, key := partitioning(columns); date != "filing_date" || key != "filing_year_" {
		t.Errorf("partitioned by %s as %s", date, key)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stageText opens a folder and makes these the files of one dataset, each with its text.
func stageText(t *testing.T, root, text string, names ...string) *exportFolder {
	t.Helper()
	f, err := openExportFolder(root)
	must(t, err)
	d := f.next.dataset("d", "csv")
	d.Files = nil
	for _, name := range names {
		file, _, err := f.stage(File{Path: name}, func(path string) error { return os.WriteFile(path, []byte(text), 0o644) })
		must(t, err)
		d.Files = append(d.Files, file)
	}
	return f
}

func TestTheNextExportFinishesOrDropsWhatAKillLeft(t *testing.T) {
	for name, c := range map[string]struct {
		isCommitted bool
		moved       []string
		want        map[string]string
	}{
		"before the commit": {false, nil, map[string]string{"a": "old", "gone": "old", "edited": "mine"}},
		"after the commit":  {true, nil, map[string]string{"a": "new", "b": "new", "edited": "mine"}},
		"between two moves": {true, []string{"b"}, map[string]string{"a": "new", "b": "new", "edited": "mine"}},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			f := stageText(t, root, "old", "a", "gone", "edited")
			must(t, f.commit())
			must(t, f.close())
			must(t, os.WriteFile(filepath.Join(root, "edited"), []byte("mine"), 0o644))

			f = stageText(t, root, "new", "a", "b")
			if c.isCommitted {
				must(t, f.next.write(f.waiting(manifestName)))
			}
			for _, name := range c.moved {
				must(t, os.Rename(f.waiting(hashText(name)), f.path(name)))
			}
			must(t, f.lock.Close())

			f, err := openExportFolder(root)
			must(t, err)
			defer f.close()
			for _, name := range []string{"a", "b", "gone", "edited"} {
				if text, _ := os.ReadFile(f.path(name)); string(text) != c.want[name] {
					t.Errorf("%s holds %q, want %q", name, text, c.want[name])
				}
			}
			if _, isListed := f.written["b"]; isListed != c.isCommitted {
				t.Errorf("the manifest lists %v", f.written)
			}
		})
	}
}
