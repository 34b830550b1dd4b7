package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/warehouse"
)

func TestFaultsOfTheFolder(t *testing.T) {
	t.Parallel()
	load := []string{"run", "--from", "2024-01-01"}
	half := newUser(t, writeMirror(t, form4s(12, 1)))
	half.exits(exitDone, append(load, "--limit", "5")...)
	whole := half.copy(t)
	whole.exits(exitDone, load...)
	want := whole.contents()

	for name, disturb := range map[string]func(*user){
		"full disk": func(u *user) {
			// In blocks of 512 bytes. They stop the raw file, the log, and the checkpoint or the snapshot.
			for _, limit := range []int{1, 40, 2000} {
				u.through = []string{"sh", "-c", fmt.Sprintf(`trap "" XFSZ; ulimit -f %d && exec "$@"`, limit), "sh"}
				if r := u.exits(exitFailed, load...); !strings.Contains(strings.ToLower(r.stderr), "file too large") {
					u.Error(r.stderr)
				}
				u.expect("select count(*) from documents", "5")
			}
			u.through = nil
		},
		"read-only": func(u *user) {
			defer u.makeReadOnly()()
			if r := u.exits(exitFailed, load...); !strings.Contains(strings.ToLower(r.stderr), "permission denied") {
				u.Error(r.stderr)
			}
			u.exits(exitDone, "status")
			u.exits(exitDone, "sql", "from insider_trades")
		},
		"moved": func(u *user) {
			elsewhere := filepath.Join(u.TempDir(), "it's [all] * here")
			if err := os.Rename(u.data, elsewhere); err != nil {
				u.Fatal(err)
			}
			u.data = elsewhere
		},
		"copied without links": func(u *user) {
			elsewhere := filepath.Join(u.TempDir(), "copy")
			if output, err := exec.CommandContext(u.Context(), "cp", "-RL", u.data, elsewhere).CombinedOutput(); err != nil {
				u.Fatalf("%v: %s", err, output)
			}
			u.data = elsewhere
			u.expect("select count(*) from documents", "5")
		},
		"from a newer version": func(u *user) {
			u.setFormat(warehouse.Format() + 1)
			defer u.setFormat(warehouse.Format())
			before := contentsOf(u.T, u.data)
			for _, args := range [][]string{load, {"run", "--dry-run"}, {"master", "--dry-run"}, {"verify"}, {"verify", "--repair"}, {"status"}, {"sql", "select 1"}} {
				if r := u.exits(exitFailed, args...); !strings.Contains(r.stderr, "install a newer one") {
					u.Errorf("%v: %s", args, r.stderr)
				}
			}
			if !maps.Equal(contentsOf(u.T, u.data), before) {
				u.Error("the folder was changed")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := half.copy(t)
			disturb(u)
			u.exits(exitDone, load...)
			expectSame(t, u.contents(), want)
			u.exits(exitDone, "verify")
		})
	}
}

func (u *user) setFormat(format int) {
	u.Helper()
	if err := os.WriteFile(filepath.Join(u.data, "FORMAT"), fmt.Appendln(nil, format), 0o644); err != nil {
		u.Fatal(err)
	}
}

func (u *user) makeReadOnly() (undo func()) {
	u.Helper()
	if os.Geteuid() == 0 {
		u.through = []string{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}
		if err := exec.CommandContext(u.Context(), u.through[0], append(u.through[1:], "true")...).Run(); err != nil {
			u.Skipf("skipped: root may write anywhere, and setpriv cannot change that here: %v", err)
		}
	}
	setMode := func(mode fs.FileMode) {
		err := filepath.WalkDir(u.data, func(path string, _ fs.DirEntry, err error) error { return errors.Join(err, os.Chmod(path, mode)) })
		if err != nil {
			u.Fatal(err)
		}
	}
	setMode(0o555)
	return func() {
		setMode(0o755)
		u.through = nil
	}
}
