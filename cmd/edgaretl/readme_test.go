package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"edgaretl/internal/testkit"
)

func TestTheREADMEsDemoPrintsWhatItShows(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile(testkit.Root("README.md"))
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```sh\ngo build ./cmd/edgaretl && (.*?)```\n\n```text\n(.*?)```").FindStringSubmatch(string(readme))
	if blocks == nil {
		t.Fatal("the README has no demo")
	}
	command := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(blocks[1], "./edgaretl", "edgaretl"))
	command.Dir = t.TempDir()
	if err := os.Symlink(testkit.Root("testdata"), filepath.Join(command.Dir, "testdata")); err != nil {
		t.Fatal(err)
	}
	if output, err := command.Output(); err != nil || !strings.HasSuffix(string(output), blocks[2]) {
		t.Errorf("%v:\n%s", err, output)
	}
}
