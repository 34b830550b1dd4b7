package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/edgartest"
)

func (u *user) expectStatus(want ...string) {
	u.Helper()
	got := strings.Join(strings.Fields(u.exits(0, "status").stdout), " ")
	for _, part := range want {
		if !strings.Contains(got, part) {
			u.Errorf("the status lacks %q:\n%s", part, got)
		}
	}
}

func TestStatusOfAFolderWithNothingInIt(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	u.expectStatus("nothing is published", "edgaretl run --user-agent")
	if _, err := os.Stat(u.data); err == nil {
		t.Error("status made the folder")
	}
	if got := u.exits(0, "status", "--json").stdout; !strings.Contains(got, `"has_snapshot":false`) || !strings.Contains(got, `"failures":[]`) {
		t.Error(got)
	}
}

func TestStatusAndCoverageAccountForEveryFiling(t *testing.T) {
	t.Parallel()
	day := table.NewDate(2024, time.March, 4)
	accession := func(n int) string { return edgartest.Accession(n, day) }
	var mirror edgartest.Mirror
	mirror.Add(
		edgartest.Form4(1, day),
		bytes.Replace(edgartest.Form4(2, day), []byte("<value>12.5</value>"), []byte("<value>dear</value><novel>1</novel>"), 1),
		bytes.Replace(edgartest.Form4(3, day), []byte("</issuer>"), nil, 1),
		edgartest.Submission(accession(4), "4", day, "On paper.", edgartest.Issuer(4)),
		edgartest.Form4(5, day), // missing at the source
		edgartest.Form4(6, day), // stored only
		edgartest.Form4(7, day), // indexed only
		edgartest.Form4(8, day), // deleted by the SEC
		edgartest.Form8K(9, day),
	)
	for _, cik := range []table.ID{edgartest.Issuer(5).CIK, 8_000_001} {
		delete(mirror.Files, edgar.WholeSubmission(cik, accession(5)).Path)
	}
	u := newUser(t, writeMirror(t, &mirror))
	u.exits(0, "index", "--from", "2024-01-01")
	u.exits(exitSomeFailed, "run", "--accession", strings.Join([]string{accession(1), accession(2), accession(3), accession(4), accession(5)}, ","))
	u.exits(0, "fetch", "--accession", accession(6))

	w, err := warehouse.Open(t.Context(), warehouse.Folder(u.data))
	if err != nil {
		t.Fatal(err)
	}
	warehousetest.Append(t, w, table.RecordOf(schema.DeletedFiling{AccessionNumber: accession(8), DeletedOn: day}))
	if _, err := w.Publish(t.Context()); err != nil {
		t.Fatal(err)
	}
	u.expectStatus("A run is going on")
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}

	u.expect("from coverage order by form", "4|2024-03-04|7|5|2|1|2|2", "8-K|2024-03-04|1|0|0|0|0|1")
	u.expectStatus("ownership 7 5 2 1 2 2 2024-03-04 other 1 0 0 0 0 1", "unmapped 1, rejected 1",
		accession(3)+", 4, 2024-03-04: parse: ", accession(5)+", 4, 2024-03-04: fetch: ", "edgaretl parse", "edgaretl run --from 2024-03-04")
	var status struct {
		IsRunning bool `json:"is_running"`
		Failures  []struct{ Stage string }
	}
	if err := json.Unmarshal([]byte(u.exits(0, "status", "--json").stdout), &status); err != nil || fmt.Sprint(status) != "{false [{parse} {fetch}]}" {
		t.Errorf("%v, %v", status, err)
	}
}
