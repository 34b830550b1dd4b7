package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"edgaretl/internal/edgartest"
	"edgaretl/parquet"
)

// step is a command of the job that gets killed, with what an undisturbed run of the job shows of it.
type step struct {
	args   []string
	before *user
	after  []string
	took   time.Duration
	// signs are files that exist only during a stage too short for a random moment to hit often.
	signs []string
}

const (
	writingRaw   = "raw/*/*/*.partial"
	publishing   = "snapshots/*.partial"
	stagingFiles = "lake/.edgaretl/waiting/*"
	movingFiles  = "lake/.edgaretl/waiting/manifest.json"
)

// A job has every command that writes, each on what those before it left.
func killableJob(root string) []*step {
	export := []string{"export", "--out", "lake", "insider_trades", "filings", "roles", "master_persons"}
	loading := []string{writingRaw, publishing}
	return []*step{
		{args: []string{"run", "--from", "2024-07-11", "--to", "2024-07-31", "--via", "single"}, signs: loading},
		{args: export, signs: []string{stagingFiles, movingFiles}},
		{args: []string{"run", "--from", "2024-07-10", "--via", "bulk"}, signs: loading},
		{args: []string{"import", filepath.Join(root, "Archives", "edgar", "data")}, signs: loading},
		{args: []string{"facts", "--cik", "9900001"}, signs: []string{publishing}},
		{args: slices.Concat([]string{"gleif"}, demoGLEIF), signs: []string{publishing}},
		{args: []string{"master", "set", "9900001", "name", "Larkspur", "--reason", "shorter"}, signs: []string{publishing}},
		{args: []string{"run", "--from", "2024-07-12", "--to", "2024-07-12", "--force"}, signs: loading},
		{args: []string{"verify", "--repair"}, signs: loading},
		{args: []string{"parse", "--force"}, signs: []string{publishing}},
		{args: []string{"master", "--force"}},
		{args: export, signs: []string{stagingFiles, movingFiles}},
	}
}

func TestFaultsOfSIGKILLChangeNothing(t *testing.T) {
	t.Parallel()
	root := busyMirror(t, sampleOrLong(40, 400))
	calm, _ := serve(t, root)
	if err := os.Mkdir(calm.data, 0o755); err != nil {
		t.Fatal(err)
	}
	job := killableJob(root)[:sampleOrLong(3, 12)]
	for _, s := range job {
		s.before = calm.copy(t)
		began := time.Now()
		calm.exits(exitDone, s.argsFor(calm)...)
		s.took, s.after = time.Since(began), calm.outcome()
	}

	random, kills := rand.New(rand.NewPCG(*faultSeed, 0)), map[string]int{}
	for trial, total := 0, 0; total < sampleOrLong(6, 200) && !t.Failed(); trial++ {
		s := job[trial%len(job)]
		t.Run(fmt.Sprintf("%d %s", trial, s.args[0]), func(t *testing.T) {
			u := s.before.copy(t)
			for range 1 + random.IntN(3) { // a later kill hits the recovery from an earlier one
				wait, sign := time.Duration(random.Float64()*float64(s.took)), ""
				if choice := random.IntN(6); choice < len(s.signs) {
					wait, sign = time.Hour, s.signs[choice]
				}
				if !u.kill(s.argsFor(u), wait, sign) {
					break
				}
				kills[strings.TrimSpace(s.args[0]+" "+sign)]++
				total++
				u.expectReadable()
			}
			u.exits(exitDone, s.argsFor(u)...)
			expectSame(t, u.outcome(), s.after)
			if *isLong {
				u.exits(exitDone, "verify")
			}
		})
	}
	for _, moment := range slices.Sorted(maps.Keys(kills)) {
		t.Logf("%3d kills of %s", kills[moment], moment)
	}
}

// argsFor puts the export in the data folder, so that it is copied along.
func (s *step) argsFor(u *user) []string {
	args := slices.Clone(s.args)
	if at := slices.Index(args, "lake"); at >= 0 {
		args[at] = filepath.Join(u.data, "lake")
	}
	return args
}

// kill starts a command and kills it after a time or at a sign. It reports false if the command had ended by then.
func (u *user) kill(args []string, after time.Duration, sign string) bool {
	u.Helper()
	command := u.command(args...)
	if err := command.Start(); err != nil {
		u.Fatal(err)
	}
	running, stop := context.WithTimeout(u.Context(), after)
	defer stop()
	go func() {
		for ; running.Err() == nil; time.Sleep(200 * time.Microsecond) {
			if found, _ := filepath.Glob(filepath.Join(u.data, sign)); sign != "" && len(found) > 0 {
				break
			}
		}
		_ = command.Process.Kill() // it may have ended
	}()
	if err := command.Wait(); err != nil && command.ProcessState.Exited() {
		u.Fatalf("edgaretl %s: %v", strings.Join(args, " "), err)
	}
	return !command.ProcessState.Exited()
}

// expectReadable checks what others see after a kill: a whole snapshot if any, and whole exported files.
func (u *user) expectReadable() {
	u.Helper()
	if _, err := os.Lstat(filepath.Join(u.data, "edgar.duckdb")); err != nil {
		return
	}
	u.expect("select count(*) from ownership_filings anti join processed_filings using (accession_number)", "0")
	exported, _ := filepath.Glob(filepath.Join(u.data, "lake", "*", "*", "*.parquet"))
	for _, file := range exported {
		u.expect(fmt.Sprintf("select count(*) > 0 from '%s'", file), "true")
	}
}

// outcome is the contents of the snapshot, and the exported files with their hashes.
func (u *user) outcome() []string {
	u.Helper()
	lines := u.contents()
	text, err := os.ReadFile(filepath.Join(u.data, "lake", "manifest.json"))
	if err != nil {
		return lines
	}
	var manifest parquet.Manifest
	if err := json.Unmarshal(text, &manifest); err != nil {
		u.Fatal(err)
	}
	for _, dataset := range manifest.Datasets {
		for _, file := range dataset.Files {
			u.expect(fmt.Sprintf("select sha256(content) from read_blob('%s')", filepath.Join(u.data, "lake", file.Path)), file.SHA256)
			lines = append(lines, fmt.Sprint(file.Path, "|", file.Rows, "|", file.RowsHash))
		}
	}
	return lines
}

func TestFaultsCtrlCKeepsWhatWasFetched(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(200, 0)))
	var asked atomic.Int64
	hanging, release := make(chan struct{}), make(chan struct{})
	// Each of the 64 workers asks for a document only once it has handed on its last.
	const answered, workers = 20, 64
	server.SetFault(func(_ http.ResponseWriter, r edgartest.Request) bool {
		if !strings.Contains(r.Path, documentPaths) {
			return false
		}
		n := asked.Add(1)
		if n == answered+workers {
			close(hanging)
		}
		if n > answered {
			<-release
		}
		return false
	})
	command := u.command("run", "--via", "single", "--timeout", "1h")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	<-hanging
	began := time.Now()
	if err := command.Process.Signal(os.Interrupt); err != nil || command.Wait() == nil || command.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("%v, %v", err, command.ProcessState)
	}
	t.Logf("stopped after %s", time.Since(began))
	close(release)
	u.counts(exitDone, counters{"skipped": answered, "downloaded": 200 - answered}, "run", "--via", "single")
}

// A kill just after the last commit has the repeated command do everything a second time.
func TestParsingAgainTwiceLeavesWhatOnceDoes(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	u.exits(exitDone, "run", "--from", "2024-01-01")
	u.exits(exitDone, "parse", "--force")
	once := u.contents()
	u.exits(exitDone, "parse", "--force")
	expectSame(t, u.contents(), once)
}
