package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"edgaretl/parquet"
)

// hashes returns the hash of each file in a folder.
func hashes(t *testing.T, root string) map[string]string {
	t.Helper()
	sums := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var body []byte
			body, err = os.ReadFile(filepath.Join(root, path))
			sums[path] = fmt.Sprintf("%x", sha256.Sum256(body))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sums
}

func TestAnExportHoldsEveryRowAndMatchesItsManifest(t *testing.T) {
	t.Parallel()
	u, out := newUser(t, demo), filepath.Join(t.TempDir(), "it's a lake")
	u.exits(0, "run", "--from", "2024-01-01")
	data := hashes(t, u.data)
	u.exits(0, "export", "--out", out)
	if !maps.Equal(hashes(t, u.data), data) {
		t.Error("the export wrote to the data folder")
	}

	var manifest parquet.Manifest
	if text, err := os.ReadFile(filepath.Join(out, "manifest.json")); err != nil || json.Unmarshal(text, &manifest) != nil || len(manifest.Datasets) < 100 {
		t.Fatalf("%d datasets: %v", len(manifest.Datasets), err)
	}
	files, differences := hashes(t, out), []string{}
	for _, d := range manifest.Datasets {
		var paths []string
		for _, f := range d.Files {
			if paths = append(paths, "$$"+filepath.Join(out, f.Path)+"$$"); files[f.Path] != f.SHA256 {
				t.Errorf("%s does not have its hash", f.Path)
			}
		}
		exported := fmt.Sprintf("from read_parquet([%s], hive_partitioning = false)", strings.Join(paths, ", "))
		differences = append(differences, fmt.Sprintf("select '%[1]s' where (select count(*) %[2]s) != %[3]d or exists (from %[1]s except all %[2]s)", d.Name, exported, d.Rows))
	}
	u.expect(strings.Join(differences, " union all "))
}

func TestAKilledExportEndsWithTheSameFiles(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	export := func(out string) []string {
		return []string{"export", "--out", out, "filings", "roles", "entities", "holdings_13f", "insider_trades", "coverage"}
	}
	old, whole := filepath.Join(t.TempDir(), "old"), filepath.Join(t.TempDir(), "whole")
	u.exits(0, "run", "--from", "2024-01-01", "--to", "2024-12-31")
	u.exits(0, export(old)...)
	u.exits(0, "run", "--from", "2025-01-01")
	began := time.Now()
	u.exits(0, export(whole)...)
	took, before, want := time.Since(began), hashes(t, old), hashes(t, whole)

	const kills = 6
	for i := range time.Duration(kills + 1) {
		out := t.TempDir()
		if err := os.CopyFS(out, os.DirFS(old)); err != nil {
			t.Fatal(err)
		}
		command := u.command(export(out)...)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(took/3 + took*2/3*i/kills)
		_, _ = command.Process.Kill(), command.Wait() // it may have ended
		for path, sum := range hashes(t, out) {
			if !strings.HasPrefix(path, ".edgaretl/") && sum != before[path] && sum != want[path] {
				t.Errorf("after a kill, %s is neither the old file nor the new", path)
			}
		}
		if u.exits(0, export(out)...); !maps.Equal(hashes(t, out), want) {
			t.Errorf("after kill %d the files are\n%v, want\n%v", i, hashes(t, out), want)
		}
	}
}

func TestASecondExportToAFolderIsRefused(t *testing.T) {
	t.Parallel()
	u, out := newUser(t, demo), t.TempDir()
	u.exits(0, "run", "--cik", "9900002")
	u.exits(0, "export", "--out", out, "filings")
	first := flock.New(filepath.Join(out, ".edgaretl", "lock"))
	if err := first.Lock(); err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	before := hashes(t, out)
	if u.exits(exitLocked, "export", "--out", out); !maps.Equal(hashes(t, out), before) {
		t.Error("it changed the folder")
	}
}
