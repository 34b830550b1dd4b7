package edgartest_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

// To add a filing to the demo, put its .txt under any party's folder and run this with -update.
func TestTheDemoListsExactlyItsFilings(t *testing.T) {
	paths, err := filepath.Glob(testkit.Root("testdata", "edgar", "Archives", "edgar", "data", "*", "*.txt"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no filings: %v", err)
	}
	var mirror edgartest.Mirror
	added := map[string]bool{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if !added[filepath.Base(path)] {
			added[filepath.Base(path)] = true
			mirror.Add(text)
		}
	}
	files := mirror.Catalog()
	maps.Copy(files, mirror.Files)
	for name, body := range files {
		testkit.Golden(t, testkit.Root("testdata", "edgar", name), string(body))
	}
}
