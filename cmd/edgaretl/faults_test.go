package main

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
)

// The tests named TestFaults take a sample by default. docs/reliability.md has the long run.
var (
	isLong    = flag.Bool("long", false, "run the fault tests at length, and time the requests, which needs an idle machine")
	faultSeed = flag.Uint64("seed", 1, "the seed of the fault tests")
)

func sampleOrLong(sample, long int) int {
	if *isLong {
		return long
	}
	return sample
}

// busyMirror has the demo's filings of every form, and so many Form 4s in the week up to monday. It has archives too.
func busyMirror(t *testing.T, forms int) string {
	t.Helper()
	root, mirror := t.TempDir(), &edgartest.Mirror{RecentRows: 4}
	for i := range forms {
		mirror.Add(edgartest.Form4(i, monday-3-table.Date(i%4)))
	}
	seen := map[string]bool{}
	for path, text := range contentsOf(t, filepath.Join(demo, "Archives", "edgar", "data")) {
		if name := filepath.Base(path); strings.HasSuffix(name, ".txt") && !seen[name] {
			seen[name] = true
			mirror.Add([]byte(text))
		}
	}
	for _, err := range []error{mirror.Write(root), mirror.WriteArchives(root), os.CopyFS(filepath.Join(root, "api"), os.DirFS(filepath.Join(demo, "api")))} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// contentsOf returns the regular files under a folder, by their paths in it.
func contentsOf(t *testing.T, root string) map[string]string {
	t.Helper()
	files, folder := map[string]string{}, os.DirFS(root)
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		body, err := fs.ReadFile(folder, path)
		files[path] = string(body)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
