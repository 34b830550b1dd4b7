package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

const feedPaths, zipPath = ".nc.tar.gz", "submissions.zip"

// ofTheCopy are the tables that tell a Feed member from a .txt, or from a primary document.
var ofTheCopy = []string{"documents", "filing_headers", "filing_header_parties", "filing_documents", "feed_days"}

// busyDays returns a mirror with so many Form 4s, and as many 8-Ks, on each day back from monday.
func busyDays(counts ...int) *edgartest.Mirror {
	mirror, n := &edgartest.Mirror{}, 0
	for back, count := range counts {
		for range count {
			day := monday - table.Date(back)
			mirror.Add(edgartest.Form4(n, day), edgartest.Form8K(n+5000, day))
			n++
		}
	}
	return mirror
}

func writeWithArchives(t *testing.T, mirror *edgartest.Mirror) string {
	t.Helper()
	root := writeMirror(t, mirror)
	if err := mirror.WriteArchives(root); err != nil {
		t.Fatal(err)
	}
	return root
}

func writeFeed(t *testing.T, root string, day table.Date, members ...[]byte) {
	t.Helper()
	if err := edgartest.WriteFeed(root, day, slices.Values(members)); err != nil {
		t.Fatal(err)
	}
}

func serveThrough(t *testing.T, root string, link *edgartest.Link) (*user, *edgartest.Server) {
	t.Helper()
	u, server := serve(t, root)
	front := link.Serve(server)
	t.Cleanup(front.Close)
	u.source = front.URL
	return u, server
}

func sizeOf(t *testing.T, root string, archive edgar.Archive) int64 {
	t.Helper()
	info, err := os.Stat(filepath.Join(root, archive.Path))
	if err != nil {
		t.Fatal(err)
	}
	return info.Size()
}

func TestBulkAndSingleGiveTheSameFormTablesOnTheRealCorpus(t *testing.T) {
	t.Parallel()
	mirror := testkit.CorpusMirror(t)
	single, bulk := newUser(t, mirror), newUser(t, mirror)
	single.exits(exitSomeFailed, "run", "--from", "1993-01-01", "--via", "single")
	bulk.exits(exitSomeFailed, "run", "--from", "1993-01-01", "--via", "bulk")
	bulk.expect("select count(*) from documents where url not like '%.nc.tar.gz#%'", "0")
	isFormTable := map[string]bool{"processed_filings": true, "unmapped_values": true}
	for _, family := range forms.Families() {
		for _, formTable := range family.Tables() {
			isFormTable[formTable.Name] = true
		}
	}
	formTables := func(u *user) []string {
		lines := slices.DeleteFunc(u.contents(ofTheCopy...), func(line string) bool { return !isFormTable[strings.Split(line, "|")[0]] })
		// A filing without XML has its parties from the header, which has no addresses in this mirror's Feed.
		return append(lines, rowsOf(u, `
			select 'roles', count(*), sum(hash(roles)) from roles
			where accession_number in (select accession_number from processed_filings where status = 'parsed')`)...)
	}
	expectSame(t, formTables(bulk), formTables(single))
	bulk.expect("select count(*) > 700 from processed_filings where status = 'parsed'", "true")
}

func TestThePlannerTakesOnlyBusyDaysFromTheFeed(t *testing.T) {
	t.Parallel()
	root := writeWithArchives(t, busyDays(2, 100, 0, 100))
	u, server := serve(t, root)
	week := []string{"run", "--from", (monday - 6).String(), "--rate", "50"}
	u.counts(exitDone, counters{"matched": 202, "downloaded": 202, "skipped": 0, "parsed": 202, "feed_days": 2}, week...)
	requests := server.TakeRequests()
	if feed := paths(requests, feedPaths); len(feed) != 2 || feed[0] < feed[1] || len(paths(requests, documentPaths)) != 2 {
		t.Errorf("asked for %v and %v", feed, paths(requests, documentPaths))
	}
	if len(paths(requests, zipPath)) != 1 || len(paths(requests, "/submissions/")) > 0 {
		t.Errorf("filers came from %v", paths(requests, "submissions"))
	}
	u.expect("select form, count(*) from documents group by form", "4|202")
	if left, _ := os.ReadDir(filepath.Join(u.data, "state", "downloads")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
	u.counts(exitDone, counters{"skipped": 202, "feed_days": 0, "submissions": 0, "snapshots": 0}, append(week, "--via", "bulk")...)

	for _, small := range [][]string{{"--limit", "5"}, {"--cik", "9000001"}, {"--via", "single", "--limit", "30"}} {
		u.data = filepath.Join(t.TempDir(), "data")
		server.TakeRequests()
		u.exits(exitDone, append(week, small...)...)
		if requests := server.TakeRequests(); len(paths(requests, feedPaths))+len(paths(requests, zipPath)) > 0 {
			t.Errorf("%v took an archive", small)
		}
	}
}

func TestAnArchiveThatTakesLongerIsLeftAlone(t *testing.T) {
	t.Parallel()
	root := writeWithArchives(t, busyDays(40))
	if err := os.Truncate(filepath.Join(root, edgar.FeedArchive(monday).Path), 1e9); err != nil {
		t.Fatal(err)
	}
	u, _ := serve(t, root)
	u.estimates(counters{"feed_days": 0, "single_filings": 40}, "run", "--rate", "10", "--dry-run")
	u.estimates(counters{"feed_days": 1, "single_filings": 0}, "run", "--rate", "10", "--dry-run", "--via", "bulk")
}

func TestWhatTheFeedLacksIsFetchedSingly(t *testing.T) {
	t.Parallel()
	mirror := busyDays(3, 2)
	mirror.AddLate(monday, edgartest.Form4(9, monday-1))
	mirror.Add(edgartest.Form4(10, monday-2))
	root := writeWithArchives(t, mirror)
	late := edgartest.InFeed(edgartest.Form4(9, monday-1), "<CORRECTION>", "<PRIVATE-TO-PUBLIC>")
	misdated := edgartest.InFeed(bytes.ReplaceAll(edgartest.Form4(0, monday), []byte("20240715"), []byte("20240716")))
	writeFeed(t, root, monday, misdated, edgartest.InFeed(edgartest.Form4(1, monday))[:900], []byte("junk"), late)
	if err := os.Remove(filepath.Join(root, edgar.FeedArchive(monday-2).Path)); err != nil {
		t.Fatal(err)
	}
	single, bulk := newUser(t, root), newUser(t, root)
	for u, via := range map[*user]string{single: "single", bulk: "bulk"} {
		u.exits(exitDone, "index", "--from", (monday - 6).String())
		u.counts(exitDone, counters{"matched": 7, "downloaded": 7}, "run", "--from", "2024-01-01", "--via", via)
	}
	bulk.expect("select list(right(accession_number, 2) order by accession_number) from documents where url like '%#%'", "[00 03 04 09]")
	bulk.expect("select day from feed_days where is_complete order by day", (monday - 1).String(), monday.String())
	const trades = "select sum(hash(ownership_transactions)) from ownership_transactions"
	bulk.expect(trades, rowsOf(single, trades)...)
}

func TestABrokenDownloadGoesOnFromTheSameByte(t *testing.T) {
	t.Parallel()
	root := writeWithArchives(t, busyDays(60))
	var link edgartest.Link
	link.BreakAfter.Store(700)
	u, server := serveThrough(t, root, &link)
	u.counts(exitDone, counters{"downloaded": 60, "feed_days": 1}, "run", "--via", "bulk")
	if requests := server.TakeRequests(); len(paths(requests, documentPaths))+len(paths(requests, "/submissions/")) > 0 {
		t.Errorf("fell back to %v", requests)
	}
	if sent, whole := link.ArchiveBytes.Load(), sizeOf(t, root, edgar.FeedArchive(monday))+sizeOf(t, root, edgar.SubmissionsArchive); sent != whole {
		t.Errorf("%d bytes were sent for %d", sent, whole)
	}
}

func TestABrokenDownloadStartsAgainWhereThereAreNoRanges(t *testing.T) {
	t.Parallel()
	link := edgartest.Link{IgnoreRanges: true}
	link.BreakAfter.Store(700)
	link.OnBreak = func() { link.BreakAfter.Store(0) }
	u, _ := serveThrough(t, writeWithArchives(t, busyDays(60)), &link)
	u.counts(exitDone, counters{"downloaded": 60, "feed_days": 1}, "run", "--via", "bulk")
}

func TestADownloadGoesOnInTheNextRunUnlessTheFileHasChanged(t *testing.T) {
	t.Parallel()
	for _, hasChanged := range []bool{false, true} {
		root := writeWithArchives(t, busyDays(60))
		var link edgartest.Link
		u, server := serveThrough(t, root, &link)
		link.BreakAfter.Store(5000)
		server.SetFault(func(w http.ResponseWriter, r edgartest.Request) bool {
			return r.Attempt > 1 && edgartest.Answer(w, http.StatusNotFound, edgartest.NoSuchKeyPage)
		})
		u.exits(exitFailed, "submissions", "--via", "bulk")
		server.SetFault(nil)
		link.BreakAfter.Store(0)
		filers, repeated := 24, int64(1)
		if hasChanged {
			if err := busyDays(70).WriteArchives(root); err != nil {
				t.Fatal(err)
			}
			filers, repeated = 28, 5000
		}
		u.counts(exitDone, counters{"submissions": filers}, "submissions", "--via", "bulk")
		if sent, whole := link.ArchiveBytes.Load(), sizeOf(t, root, edgar.SubmissionsArchive); sent != whole+repeated {
			t.Errorf("changed %t: %d bytes were sent for %d", hasChanged, sent, whole)
		}
	}
}

// withNotices has a correction and two deletions at the very end of monday's archive.
func withNotices(t *testing.T) (root string) {
	t.Helper()
	root = writeWithArchives(t, busyDays(20, 20))
	var members [][]byte
	for n := range 20 {
		members = append(members, edgartest.InFeed(edgartest.Form4(n, monday)))
	}
	corrected := edgartest.Submission(edgartest.Accession(1, monday), "4/A", monday, "", edgartest.Issuer(1))
	writeFeed(t, root, monday, append(members, edgartest.InFeed(corrected, "<CORRECTION>", "<TIMESTAMP>20240715:120000"),
		edgartest.Deletion(edgartest.Accession(2, monday), monday), edgartest.Deletion(edgartest.Accession(22, monday), monday))...)
	return root
}

func TestADeletedFilingStaysDeletedAndACorrectedOneKeepsItsText(t *testing.T) {
	t.Parallel()
	root, sunday := withNotices(t), (monday - 1).String()
	check := func(u *user) {
		t.Helper()
		u.expect("select right(accession_number, 2), deleted_on from deleted_filings order by 1", "02|2024-07-15", "22|2024-07-15")
		u.expect("select count(*), count(*) filter (shares in (2, 22)), (select count(*) from documents) from ownership_transactions", "38|0|38")
		u.expect("select form, noticed_on from feed_notices where not is_deletion", "4/A|2024-07-15")
	}
	newestFirst, oldestFirst := newUser(t, root), newUser(t, root)
	newestFirst.counts(exitDone, counters{"deletions": 2, "corrections": 1}, "run", "--via", "bulk")
	check(newestFirst)
	oldestFirst.counts(exitDone, counters{"downloaded": 20}, "run", "--via", "bulk", "--from", sunday, "--to", sunday)
	oldestFirst.exits(exitDone, "run", "--via", "bulk")
	check(oldestFirst)
	expectSame(t, oldestFirst.contents(), newestFirst.contents())

	oldestFirst.counts(exitDone, counters{"downloaded": 38}, "run", "--force")
	check(oldestFirst)
	if err := os.RemoveAll(filepath.Join(oldestFirst.data, "state")); err != nil {
		t.Fatal(err)
	}
	oldestFirst.exits(exitDone, "parse")
	check(oldestFirst)
}

func TestACutOffArchiveIsReadAgain(t *testing.T) {
	t.Parallel()
	root := withNotices(t)
	calm, u := newUser(t, root), newUser(t, root)
	calm.exits(exitDone, "run", "--via", "bulk")
	path := filepath.Join(root, edgar.FeedArchive(monday).Path)
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		size       int
		isComplete string
	}{{len(whole) / 2, "false"}, {len(whole) - 1, "false"}, {len(whole), "true"}} {
		if err := os.WriteFile(path, whole[:step.size], 0o644); err != nil {
			t.Fatal(err)
		}
		if r := u.exits(exitDone, "run", "--via", "bulk"); strings.Contains(r.stderr, "is cut off") != (step.isComplete == "false") {
			t.Errorf("%d of %d bytes: %s", step.size, len(whole), r.stderr)
		}
		u.expect("select is_complete from feed_days where day = '2024-07-15'", step.isComplete)
	}
	expectSame(t, u.contents(ofTheCopy...), calm.contents(ofTheCopy...))
}

func TestARunKilledInsideAnArchiveRepeatedEndsWithTheSameTables(t *testing.T) {
	t.Parallel()
	root := withNotices(t)
	var link edgartest.Link
	calm, _ := serve(t, root)
	u, _ := serveThrough(t, root, &link)
	calm.exits(exitDone, "run", "--via", "bulk")

	reached := make(chan struct{})
	link.OnBreak = sync.OnceFunc(func() { close(reached) })
	link.BreakAfter.Store(100)
	command := u.command("run", "--via", "bulk", "--rate", "20")
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	<-reached
	if err := command.Process.Kill(); err != nil || command.Wait() == nil {
		t.Fatalf("the run was not killed: %v", err)
	}
	link.BreakAfter.Store(0)
	u.exits(exitDone, "run", "--via", "bulk")
	expectSame(t, u.contents(), calm.contents())
}

func TestADryRunSaysWhatARunTakesAndChangesNothing(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeWithArchives(t, busyDays(2, 200)))
	dry := []string{"run", "--rate", "50", "--dry-run"}
	u.estimates(counters{"filings": 202, "feed_days": 1, "single_filings": 2, "requests": 11}, dry...)
	if r := u.exits(exitDone, dry...); !strings.Contains(r.stdout, "202 filings: about 11 requests") || !strings.Contains(r.stdout, zipPath) {
		t.Error(r.stdout)
	}
	if requests := server.TakeRequests(); len(paths(requests, feedPaths))+len(paths(requests, "submissions"))+len(paths(requests, documentPaths)) > 0 {
		t.Errorf("asked for %v", requests)
	}
	if _, err := os.Stat(u.data); err == nil {
		t.Error("a dry run made the data folder")
	}

	u.exits(exitDone, "index")
	u.exits(exitDone, "fetch", "--limit", "7")
	before := filesIn(t, u.data)
	u.estimates(counters{"filings": 195}, "fetch", "--dry-run")
	u.estimates(counters{"filings": 3, "single_filings": 3}, "fetch", "--dry-run", "--limit", "3")
	u.estimates(counters{"filings": 7, "requests": 0}, "parse", "--dry-run")
	u.estimates(counters{"filings": 195, "single_filings": 0}, "index", "--dry-run")
	u.estimates(counters{"single_filers": 62}, "submissions", "--dry-run", "--via", "single")
	u.estimates(counters{"filings": 10, "single_filings": 10}, "run", "--dry-run", "--cik", "9000001")
	if after := filesIn(t, u.data); !slices.Equal(before, after) {
		t.Errorf("the data folder was\n%v\nand is\n%v", before, after)
	}
}

func filesIn(t *testing.T, folder string) (files []string) {
	t.Helper()
	err := filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			files = append(files, path+" "+info.ModTime().String())
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestMaxDurationPublishesWhatIsDone(t *testing.T) {
	t.Parallel()
	u, server := serve(t, writeMirror(t, form4s(6, 1)))
	u.exits(exitDone, "index")
	ended := make(chan struct{})
	server.SetFault(func(_ http.ResponseWriter, r edgartest.Request) bool {
		if strings.Contains(r.Path, edgartest.Accession(5, monday)) {
			<-ended
		}
		return false
	})
	r := u.counts(exitDone, counters{"downloaded": 5, "failed": 0, "work_remains": 1}, "run", "--max-duration", "6s")
	if close(ended); !strings.Contains(r.stderr, "work remains") {
		t.Error(r.stderr)
	}
	u.expect("select count(*) from ownership_transactions", "5")
	u.counts(exitDone, counters{"downloaded": 1, "work_remains": 0}, "run", "--max-duration", "1h")
}

func rowsOf(u *user, query string) []string {
	u.Helper()
	return warehousetest.Rows(u, u.snapshot(), query)
}

// estimates runs a dry run, and compares the named figures.
func (u *user) estimates(want counters, args ...string) {
	u.Helper()
	var got map[string]any
	if err := json.Unmarshal([]byte(u.exits(exitDone, append(args, "--json")...).stdout), &got); err != nil {
		u.Fatal(err)
	}
	for name, n := range want {
		if got[name] != float64(n) {
			u.Errorf("edgaretl %s: %s is not %d in %v", strings.Join(args, " "), name, n, got)
		}
	}
}
