// Package testkit holds what the tests of several packages share. It knows
// nothing of the product, so that any package's tests can use it.
package testkit

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns a path under the repository's root.
func Root(path ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", filepath.Join(path...))
}

// Corpus returns a path in the corpus of real filings, which is not part of
// the repository. It skips the test where there is none.
func Corpus(t testing.TB, path ...string) string {
	t.Helper()
	corpus := cmp.Or(os.Getenv("EDGARETL_CORPUS"), Root("..", "shared", "corpus"))
	if _, err := os.Stat(corpus); err != nil {
		t.Skipf("skipped: no corpus of real filings at %s (set EDGARETL_CORPUS)", corpus)
	}
	return filepath.Join(corpus, filepath.Join(path...))
}

// CorpusMirror lays the corpus out as EDGAR in a temporary folder, with filings.tsv at its root.
func CorpusMirror(t testing.TB) string {
	t.Helper()
	mirror := filepath.Join(t.TempDir(), "mirror")
	layOut := exec.CommandContext(t.Context(), Corpus(t, "..", "tools", "edgar-mirror"), Corpus(t, "sec"), mirror)
	if output, err := layOut.CombinedOutput(); err != nil {
		t.Fatalf("edgar-mirror: %v\n%s", err, output)
	}
	return mirror
}
