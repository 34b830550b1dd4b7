package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

// fakeGLEIF publishes as GLEIF's server does: a request is redirected to a zip whose member is named for the publication.
type fakeGLEIF struct {
	sync.Mutex
	now      time.Time
	names    map[int64]string    // of each LEI, by its number
	changed  map[int64]time.Time // when
	cutOff   string              // the kind of file whose download breaks
	requests []string
	headers  []string
}

func serveGLEIF(t *testing.T) (g *fakeGLEIF, command []string) {
	t.Helper()
	g = &fakeGLEIF{now: time.Date(2025, 6, 2, 8, 0, 0, 0, time.UTC), names: map[int64]string{}, changed: map[int64]time.Time{}}
	routes := http.NewServeMux()
	routes.HandleFunc("/api/v2/golden-copies/publishes/{kind}/latest.csv", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/storage/"+r.PathValue("kind")+"?"+r.URL.RawQuery, http.StatusFound)
	})
	routes.HandleFunc("/storage/{kind}", g.send)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		g.Lock()
		defer g.Unlock()
		g.headers = append(g.headers, fmt.Sprint(r.Header))
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return g, []string{"gleif", "--gleif-url", server.URL}
}

func (g *fakeGLEIF) send(w http.ResponseWriter, r *http.Request) {
	kind := r.PathValue("kind")
	file := map[string]struct {
		name string
		days int
	}{"": {"golden-copy", 9999}, "LastDay": {"last-day", 1}, "LastWeek": {"last-week", 7}, "LastMonth": {"last-month", 31}}[r.FormValue("delta")]
	g.requests = append(g.requests, kind+" "+file.name)

	text := "LEI,Entity.LegalName\r\n"
	for number, name := range g.names {
		if g.changed[number].After(g.now.AddDate(0, 0, -file.days)) {
			text += mdmtest.LEI(number) + "," + name + "\r\n"
		}
	}
	if kind == "rr" {
		text = "Relationship.StartNode.NodeID,Relationship.EndNode.NodeID,Relationship.RelationshipType,Relationship.RelationshipStatus\r\n"
		if file.name == "golden-copy" {
			text += mdmtest.LEI(1) + "," + mdmtest.LEI(2) + ",IS_DIRECTLY_CONSOLIDATED_BY,ACTIVE\r\n"
		}
	}
	body := zipOf(fmt.Sprintf("%s-gleif-goldencopy-%s-%s.csv", g.now.Format("20060102-1504"), kind, file.name), text)
	w.Header().Set("Content-Length", fmt.Sprint(len(body)))
	if kind == g.cutOff {
		body = body[:len(body)/2]
	}
	_, _ = w.Write(body)
}

// publish changes names, or removes those that are empty, and lets days pass.
func (g *fakeGLEIF) publish(days int, names map[int64]string) {
	g.Lock()
	defer g.Unlock()
	for number, name := range names {
		if g.names[number], g.changed[number] = name, g.now.Add(time.Hour); name == "" {
			delete(g.names, number)
		}
	}
	g.now, g.requests = g.now.AddDate(0, 0, days), nil
}

func (g *fakeGLEIF) breakDownloadsOf(kind string) {
	g.Lock()
	defer g.Unlock()
	g.cutOff = kind
}

func (g *fakeGLEIF) expectEntityFiles(t *testing.T, want string) {
	t.Helper()
	g.Lock()
	defer g.Unlock()
	got := slices.DeleteFunc(slices.Clone(g.requests), func(request string) bool { return !strings.HasPrefix(request, "lei2 ") })
	if got := strings.ReplaceAll(strings.Join(got, " "), "lei2 ", ""); got != want {
		t.Errorf("downloaded %q, want %q", got, want)
	}
}

func zipOf(name, text string) []byte {
	var body bytes.Buffer // which never fails
	archive := zip.NewWriter(&body)
	member, _ := archive.Create(name)
	_, _ = member.Write([]byte(text))
	_ = archive.Close()
	return body.Bytes()
}

const (
	gleifNames  = "select string_agg(name, ', ' order by lei) from gleif_entities"
	larkspurLEI = "select lei from master_companies where cik = 9900001"
)

func TestGLEIFDownloadsTheGoldenCopyAndThenOnlyTheDeltaThatItNeeds(t *testing.T) {
	t.Parallel()
	g, gleif := serveGLEIF(t)
	u := newUser(t, demo)

	g.publish(1, map[int64]string{1: "Larkspur Robotics Inc", 2: "Parent PLC"})
	u.counts(exitDone, counters{"gleif_entities": 2, "gleif_relationships": 1}, gleif...)
	g.expectEntityFiles(t, "golden-copy")
	u.exits(exitDone, "run", "--cik", "9900001", "--form", "D")
	u.expect("select cik, direct_parent_name from company_parents", "9900001|Parent PLC")

	g.publish(0, nil)
	u.counts(exitDone, counters{"gleif_entities": 0, "snapshots": 0}, gleif...)
	g.expectEntityFiles(t, "last-day")

	g.publish(1, map[int64]string{3: "Larkspur Robotics Inc"})
	u.counts(exitDone, counters{"gleif_entities": 1, "gleif_changed": 1}, gleif...)
	g.expectEntityFiles(t, "last-day")
	u.expect(larkspurLEI, "NULL") // the name is no longer unique

	g.publish(10, map[int64]string{2: "Renamed PLC"})
	u.exits(exitDone, gleif...)
	g.expectEntityFiles(t, "last-day last-month")
	u.expect(gleifNames, "Larkspur Robotics Inc, Renamed PLC, Larkspur Robotics Inc")

	g.publish(40, map[int64]string{3: ""})
	u.exits(exitDone, gleif...)
	g.expectEntityFiles(t, "last-day golden-copy")
	u.expect(larkspurLEI, mdmtest.LEI(1))

	g.Lock()
	defer g.Unlock()
	for _, header := range g.headers {
		if strings.Contains(header, edgartest.UserAgent) || !strings.Contains(header, "User-Agent:[edgaretl]") {
			t.Fatalf("GLEIF was sent %s", header)
		}
	}
}

func TestABrokenGLEIFDownloadLoadsNothingAndLeavesNoGap(t *testing.T) {
	t.Parallel()
	g, gleif := serveGLEIF(t)
	u := newUser(t, demo)
	g.publish(1, map[int64]string{1: "One Inc"})
	u.exits(exitDone, gleif...)

	g.publish(1, map[int64]string{2: "Two Inc"})
	g.breakDownloadsOf("rr")
	if r := u.exits(exitFailed, gleif...); !strings.Contains(r.stderr, "cut off") || !strings.Contains(r.stderr, "nothing was loaded") {
		t.Errorf("it says %q", r.stderr)
	}
	u.expect(gleifNames, "One Inc")

	g.publish(1, nil)
	g.breakDownloadsOf("")
	u.exits(exitDone, gleif...)
	g.expectEntityFiles(t, "last-day last-week")
	u.expect(gleifNames, "One Inc, Two Inc")
}

func TestGLEIFFilesLoadInOrderOfPublicationOrNotAtAll(t *testing.T) {
	t.Parallel()
	u, folder := newUser(t, demo), t.TempDir()
	save := func(name string, body []byte) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, body, 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	const header = "LEI,Entity.LegalName\n"
	golden := zipOf("20250602-0800-gleif-goldencopy-lei2-golden-copy.csv", header+mdmtest.LEI(1)+",Old Inc\n \n"+mdmtest.LEI(2)+",Two Inc\n")
	later := save("delta.zip", zipOf("20250603-0800-gleif-goldencopy-lei2-last-day.csv", header+mdmtest.LEI(1)+",New Inc\n"))
	u.exits(exitDone, "gleif", later, save("golden.zip", golden))
	u.counts(exitDone, counters{"gleif_entities": 1, "gleif_changed": 0}, "gleif", later)

	for want, body := range map[string][]byte{
		"the zip is cut off":   golden[:len(golden)-9],
		"XML and JSON are not": zipOf("lei2.xml", "<LEIData/>"),
		"not a GLEIF CSV file": []byte("cik,name\n1,One Inc\n"),
		"bare carriage return": []byte("LEI,Entity.LegalName,X\r" + mdmtest.LEI(3) + ",Mac Inc,\r"),
		"cut off or malformed": []byte(header + mdmtest.LEI(3)),
		"line 2, column lei":   []byte(header + "12345,Short Inc\n"),
	} {
		if r := u.exits(exitFailed, "gleif", testkit.Root("testdata", "gleif", "entities.csv"), save("bad", body)); !strings.Contains(r.stderr, want) {
			t.Errorf("it says %q, want %q", r.stderr, want)
		}
	}
	u.expect(gleifNames, "New Inc, Two Inc")
}

func TestGLEIFReadsEveryLayoutOfTheCorpus(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	command := []string{"gleif"}
	for _, name := range []string{
		"2019-lei2-old-layout.csv", "2019-rr-old-layout.csv", "20230107-0800-gleif-goldencopy-lei2-last-day.csv.zip",
		"20260123-lei2-23-columns.csv", "20260123-rr-subset.csv",
	} {
		command = append(command, testkit.Corpus(t, "gleif", name))
	}
	u.counts(exitDone, counters{"gleif_entities": 274 + 10_031 + 7714, "gleif_relationships": 304 + 4913}, command...)
	u.expect("select count(*) filter (name is null or hq_country is null), count(cik) > 0, count(series_id) > 0 from gleif_entities", "0|true|true")
}
