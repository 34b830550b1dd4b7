package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"edgaretl/etl/edgar"
	"edgaretl/etl/sgml"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

// saved are files by their paths.
type saved map[string][]byte

func (files saved) folder(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for name, body := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, body, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// orPanic is for writes to memory and reads of fixtures.
func orPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (files saved) zip() []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, body := range files {
		orPanic(orPanic(archive.Create(name)).Write(body))
	}
	orPanic(0, archive.Close())
	return out.Bytes()
}

func (files saved) tar() []byte {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		orPanic(0, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name]))}))
		orPanic(archive.Write(files[name]))
	}
	orPanic(0, archive.Close())
	return out.Bytes()
}

func gzipOf(body []byte) []byte {
	var out bytes.Buffer
	packer := orPanic(gzip.NewWriterLevel(&out, gzip.BestCompression))
	orPanic(packer.Write(body))
	orPanic(0, packer.Close())
	return out.Bytes()
}

func demoFile(path string) []byte { return orPanic(os.ReadFile(filepath.Join(demo, path))) }

func formXML(submission []byte) []byte { return orPanic(sgml.Read(submission)).Documents[0].Text }

func signed(form4 []byte) []byte {
	const end = "</ownershipDocument>"
	return bytes.Replace(form4, []byte(end), []byte("<ownerSignature><signatureDate>2024-07-16</signatureDate></ownerSignature>"+end), 1)
}

func expectMentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestImportGoesByContentAndARepeatChangesNothing(t *testing.T) {
	t.Parallel()
	form := func(n int) []byte { return edgartest.Form4(n, monday) }
	root := saved{
		"sec-edgar-filings/QW/4/x/full-submission.txt": form(1),
		"z-other-copy.txt":     bytes.ReplaceAll(form(1), []byte("12.5"), []byte("99")),
		"misnamed.json":        gzipOf(form(2)),
		"from-powershell.txt":  orPanic(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(form(3))),
		"feed":                 gzipOf(saved{"a.nc": form(4), "/../b.nc": form(5), "page.htm": []byte("<html>")}.tar()),
		"mine.zip":             saved{"../../escape.txt": form(6), edgartest.Accession(7, monday) + ".xml": signed(formXML(form(7))), "inner.zip": saved{"a": nil}.zip()}.zip(),
		"larkspur":             append([]byte("\uFEFF"), demoFile("submissions/CIK0009900001.json")...),
		"facts.gz":             gzipOf(demoFile("api/xbrl/companyfacts/CIK0009900001.json")),
		"filing-details.html":  []byte("<DOCUMENT>\n<TYPE>8-K\n<TEXT>\n<html></html>\n</TEXT>\n</DOCUMENT>"),
		"company_tickers.json": demoFile("files/company_tickers.json"),
	}.folder(t)
	u := newUser(t, demo)
	u.data = filepath.Join(root, "data")
	r := u.counts(exitDone, counters{"parsed": 7, "skipped": 1, "submissions": 1, "facts": 39, "unrecognised": 4}, "import", root)
	expectMentions(t, r.stderr, "filing-details.html: not recognised", "company_tickers.json: not recognised", "inner.zip: not recognised", "feed/page.htm: not recognised")
	u.expect("select count(*) from documents where url like '%/../%'", "2") // a member's name is only a label
	u.expect("select count(*), max(price_per_share)::double from ownership_transactions", "7|12.5")
	u.expect("select count(*), count(distinct accession_number) from filing_parties where cik < 9900000", "14|7")
	if escaped, _ := filepath.Glob(filepath.Join(root, "..", "*.*")); len(escaped) > 0 {
		t.Errorf("it wrote %v", escaped)
	}
	u.counts(exitDone, counters{"parsed": 0, "facts": 0, "snapshots": 0, "unrecognised": 4}, "import", root)
}

func TestABadFileCostsOnlyItself(t *testing.T) {
	t.Parallel()
	form := func(n int) []byte { return edgartest.Form4(n, monday) }
	half := func(body []byte) []byte { return body[:len(body)/2] }
	damaged := gzipOf(saved{"a.nc": form(1), "b.nc": form(1), "c.nc": form(1), "d.nc": form(1)}.tar())
	damaged[len(damaged)-5]++ // in the checksum
	huge := filepath.Join(saved{"huge.txt": form(7)}.folder(t), "huge.txt")
	orPanic(0, os.Truncate(huge, edgar.MaxFileSize+1))
	zeros := make([]byte, 90<<20)
	u := newUser(t, demo)
	r := u.counts(exitSomeFailed, counters{"parsed": 1, "failed": 14}, "import", saved{
		"a-cut.txt": half(form(1)), "good.txt": form(1), "joined.txt": slices.Concat(form(2), form(3)),
		"cut.gz": half(gzipOf(form(4))), "cut.zip": half(saved{"a": form(5)}.zip()), "cut.json": half(demoFile("submissions/CIK0009900001.json")),
		"page.json": []byte(`{"accessionNumber":[],"filingDate":[],"form":[]}`), "form4.xml": formXML(form(6)),
		"bomb.zip": saved{"a": zeros}.zip(), "bomb.gz": gzipOf(slices.Concat([]byte("<SEC-DOCUMENT>"), zeros)),
		"joined.nc": slices.Concat(edgartest.InFeed(form(2)), edgartest.InFeed(form(3))), "damaged.tgz": damaged, "latin1.json": []byte("{\"cik\":1,\"name\":\"\xe9\",\"filings\":{}}"),
		"blocked.txt": []byte("<html><head><title>SEC.gov | Request Rate Threshold Exceeded</title>"), "empty.txt": nil,
	}.folder(t), huge)
	expectMentions(t, r.stderr, "a-cut.txt: the submission is cut off", "joined.txt: it holds several", "cut.gz: the file is cut off",
		"cut.zip: the zip file is cut off", "cut.json: not a submissions file", "page.json: a page of older filings does not say whose",
		"form4.xml: the accession number is missing", "bomb.zip: it unpacks to over 200 times", "bomb.gz: it unpacks to over 200 times",
		"joined.nc: it holds several", "damaged.tgz: it is damaged", "latin1.json: the JSON is not in UTF-8", "blocked.txt: it is an error page",
		"empty.txt: not recognised: it is empty", "huge.txt: larger than the limit")
}

func TestManyBadFilesAreAllNamedAndHideNoStray(t *testing.T) {
	t.Parallel()
	files := saved{"z-notes.md": []byte("notes")}
	for n := range 2 * mostWarnings {
		files[fmt.Sprint(n, ".txt")], files[fmt.Sprint(n, ".html")] = []byte("<SEC-DOCUMENT>"), []byte("<html>")
	}
	r := newUser(t, demo).exits(exitSomeFailed, "import", files.folder(t))
	expectMentions(t, r.stderr, "/0.txt", "/99.txt", "z-notes.md", "and 80 more files named *.html")
}

func TestResavedFilesReadAsCleanOnesOrSayWhyNot(t *testing.T) {
	t.Parallel()
	const page = `{"accessionNumber":["0009900001-24-000001"],"filingDate":["01/02/2024"],"form":["8-K"]}`
	header := regexp.MustCompile(`(?m)^\s*COMPANY CONFORMED NAME:.*$`)
	u := newUser(t, demo)
	r := u.counts(exitSomeFailed, counters{"failed": 1, "parsed": 2, "rejected_facts": 1}, "import", saved{
		"pasted.txt": header.ReplaceAll(edgartest.Form4(1, monday), []byte("\t\tCOMPANY\u00A0CONFORMED\u00A0NAME:\tZoë")),
		"mine.zip": saved{
			"CIK0009900001.json":                 bytes.ReplaceAll(demoFile("submissions/CIK0009900001.json"), []byte("T00:"), []byte(" 00:")),
			"CIK0000000001-submissions-001.json": []byte(page),
		}.zip(),
		"facts.zip": saved{"\xff.json": bytes.Replace(assetsOf(1, "1"), []byte("2023-12-31"), []byte("01/02/2024"), 1), "\xff.txt": edgartest.Form4(2, monday)}.zip(),
	}.folder(t))
	expectMentions(t, r.stderr, `"01/02/2024"`)
	u.expect("select count(*) from filing_header_parties where name = 'Zoë'", "2")
	u.expect("select start_date from entity_former_names", "2015-01-05")
	u.expect("select count(*) from warehouse_state where name = 'submissions_archive'", "0") // one filer is not all of EDGAR
	u.expect("select count(url) from read_parquet('"+u.data+"/raw/**/*.parquet') where url like '%.txt'", "2")
}

func TestImportChecksItsPathsFirst(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	expectMentions(t, u.exits(exitUsage, "import", demo, "no-such-folder").stderr, `"no-such-folder"`)
	if _, err := os.Stat(u.data); err == nil {
		t.Error("it made the data folder")
	}
	expectMentions(t, u.exits(exitFailed, "import", saved{"notes.txt": []byte("hello")}.folder(t)).stderr, "notes.txt", "nothing to import")
}

func TestBareXML(t *testing.T) {
	t.Parallel()
	const listed, whole, bySignature, undated, misplaced = "0009900002-25-000002", "0009900003-25-000001", "0009900002-24-000077", "0009900002-24-000078", "0009900001-25-000001"
	xml := formXML(edgartest.Form4(1, monday))
	u := newUser(t, demo)
	u.exits(exitDone, "import", filepath.Join(demo, "Archives/edgar/data/9900001", whole+".txt"))
	root := saved{
		strings.ReplaceAll(listed, "-", "") + "/primary_doc.xml": xml, whole + ".xml": xml, bySignature + ".xml": signed(xml), undated + ".xml": xml, misplaced + ".xml": xml,
		"z.json": demoFile("submissions/CIK0009900001.json"),
	}.folder(t)
	r := u.counts(exitSomeFailed, counters{"parsed": 2, "skipped": 1, "failed": 2, "dated_by_signature": 1}, "import", root)
	expectMentions(t, r.stderr, undated+".xml: the filing date is missing", "which is a form 8-K")
	u.expect("select accession_number, filing_date, url like '%.txt' from documents order by 1",
		bySignature+"|2024-07-16|false", listed+"|2025-08-14|false", whole+"|2025-08-18|true")
	u.expect("select cik from filing_parties where accession_number = '"+bySignature+"' order by 1", "8000000", "9000000")

	// Once the ledger has the true date, importing again puts that in place of the signature's.
	filer := fmt.Appendf(nil, `{"cik":9000000,"filings":{"recent":{"accessionNumber":[%q],"filingDate":["2024-07-18"],"form":["4"]}}}`, bySignature)
	u.counts(exitDone, counters{"parsed": 1}, "import", filepath.Join(root, bySignature+".xml"), saved{"filer.json": filer}.folder(t))
	u.expect("select distinct filing_date from ownership_transactions where accession_number = '"+bySignature+"'", "2024-07-18")

	// The whole submission takes the XML's place, and adds the owner that the issuer's submissions do not name.
	u.counts(exitDone, counters{"parsed": 1}, "import", filepath.Join(demo, "Archives/edgar/data/9900001", listed+".txt"))
	u.expect("select cik from filing_parties where accession_number = '"+listed+"' order by 1", "9900001", "9900002")
}

func TestABare13FKeepsItsHoldings(t *testing.T) {
	t.Parallel()
	s := orPanic(sgml.Read(orPanic(os.ReadFile(testkit.Root("etl", "forms", "testdata", "13f", "cover-disagrees.txt")))))
	whole, bare := newUser(t, demo), newUser(t, demo)
	whole.exits(exitDone, "import", testkit.Root("etl", "forms", "testdata", "13f", "cover-disagrees.txt"))
	files := saved{s.Accession + "/infotable.xml": s.Documents[1].Text}
	expectMentions(t, bare.exits(exitSomeFailed, "import", files.folder(t)).stderr, "cover is missing")
	files[s.Accession+"/primary_doc.xml"] = s.Documents[0].Text
	files["filer.json"] = fmt.Appendf(nil, `{"cik":%d,"filings":{"recent":{"accessionNumber":[%q],"filingDate":[%q],"form":[%q]}}}`,
		s.Parties[0].CIK, s.Accession, s.FilingDate, s.Form)
	bare.counts(exitDone, counters{"parsed": 1}, "import", files.folder(t))
	bare.expect("select count(*) > 0 from holdings_13f", "true")
	expectSame(t, bare.tables("holdings_13f"), whole.tables("holdings_13f"))
}
