package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

// demo is the fictional mirror. Every test has it, or another of its own, as its source: none can reach the SEC.
var demo = testkit.Root("testdata", "edgar")

var demoGLEIF = []string{testkit.Root("testdata", "gleif", "entities.csv"), testkit.Root("testdata", "gleif", "relationships.csv")}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"edgaretl": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("EDGARETL_SOURCE", demo)
			env.Setenv("ROOT", testkit.Root())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits 2 edgaretl ..." is exec with an exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "0"
				if err := ts.Exec(args[1], args[2:]...); err != nil {
					got = strings.TrimPrefix(err.Error(), "exit status ")
				}
				if got != args[0] {
					ts.Fatalf("exit code %s, want %s", got, args[0])
				}
			},
		},
	})
}

// user runs the real binary on one data folder and one source.
type user struct {
	*testing.T
	data, source string
	through      []string // a program that starts the binary, to limit what it may do
}

func newUser(t *testing.T, source string) *user {
	t.Helper()
	return &user{T: t, data: filepath.Join(t.TempDir(), "data"), source: source}
}

// writeMirror lays a mirror out in a new folder.
func writeMirror(t *testing.T, mirror *edgartest.Mirror) string {
	t.Helper()
	root := t.TempDir()
	if err := mirror.Write(root); err != nil {
		t.Fatal(err)
	}
	return root
}

// serve starts a fake EDGAR for a folder, and returns it with a user whose source it is.
func serve(t *testing.T, root string) (*user, *edgartest.Server) {
	t.Helper()
	server := edgartest.Serve(root)
	t.Cleanup(server.Close)
	return newUser(t, server.URL), server
}

func (u *user) command(args ...string) *exec.Cmd {
	args = slices.Concat(u.through, []string{"edgaretl"}, args)
	command := exec.CommandContext(u.Context(), args[0], args[1:]...)
	command.Env = append(os.Environ(),
		"EDGARETL_DATA="+u.data, "EDGARETL_SOURCE="+u.source, "EDGARETL_USER_AGENT="+edgartest.UserAgent, "EDGARETL_RATE=2000")
	return command
}

type result struct {
	stdout, stderr string
	code           int
}

func (u *user) try(args ...string) result {
	u.Helper()
	var stdout, stderr bytes.Buffer
	command := u.command(args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		u.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// exits runs a command that must end with the given code.
func (u *user) exits(code int, args ...string) result {
	u.Helper()
	r := u.try(args...)
	if r.code != code {
		u.Fatalf("edgaretl %s: exit code %d, want %d\n%s%s", strings.Join(args, " "), r.code, code, r.stdout, r.stderr)
	}
	return r
}

type counters map[string]int

// counts runs a command that writes, and compares the named counters of its summary.
func (u *user) counts(code int, want counters, args ...string) result {
	u.Helper()
	r := u.exits(code, append(args, "--json")...)
	var got counters
	if err := json.Unmarshal([]byte(r.stdout), &got); err != nil {
		u.Fatalf("%v\n%s", err, r.stdout)
	}
	for name, n := range want {
		if got[name] != n {
			u.Errorf("edgaretl %s: %s is %d, want %d\n%s%s", strings.Join(args, " "), name, got[name], n, r.stdout, r.stderr)
		}
	}
	return r
}

// snapshot opens the newest snapshot for the rest of the test.
func (u *user) snapshot() *warehouse.Snapshot {
	u.Helper()
	snapshot, err := warehouse.OpenSnapshot(u.Context(), warehouse.Folder(u.data))
	if err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() { snapshot.Close() })
	return snapshot
}

// expect compares a query's rows in the newest snapshot.
func (u *user) expect(query string, want ...string) {
	u.Helper()
	warehousetest.Expect(u, u.snapshot(), query, want...)
}

// Two warehouses with the same data may differ in these: logs, fetch times and batches.
var (
	incidentalTables  = []string{"runs", "warehouse_state", "raw_files", "fetch_failures", "match_proposals"}
	incidentalColumns = []string{"url", "fetched_at", "raw_file", "raw_row", "etag", "batch_id", "decided_at"}
)

// contents returns a line for each table, with its number of rows and a hash of them.
func (u *user) contents(except ...string) []string {
	u.Helper()
	snapshot := u.snapshot()
	queries := warehousetest.Rows(u, snapshot, `
		select format('select ''{0}'', count(*), sum(hash({1})) from {0}', table_name, string_agg('"' || column_name || '"', ', ' order by column_index))
		from duckdb_columns() semi join duckdb_tables() using (table_oid)
		where database_name = 'edgar' and not list_contains(?, table_name) and not list_contains(?, column_name)
		group by table_name`, slices.Concat(incidentalTables, except), incidentalColumns)
	return warehousetest.Rows(u, snapshot, strings.Join(queries, " union all ")+" order by 1")
}

func expectSame(t *testing.T, got, want []string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d tables, want %d", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("table|rows|hash is %s, want %s", got[i], want[i])
		}
	}
}
