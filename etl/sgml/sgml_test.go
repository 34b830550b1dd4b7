package sgml_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"edgaretl/etl/sgml"
	"edgaretl/internal/testkit"
)

func TestDialects(t *testing.T) {
	for _, path := range fixtures(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s := read(t, load(t, path))
			header, err := json.MarshalIndent(s.Header, "", "  ")
			if err != nil {
				t.Fatal(err)
			}
			got := string(header) + "\n"
			for _, d := range s.Documents {
				got += fmt.Sprintf("%s|%s|%s|%s|XML=%v|%q\n", d.Sequence, d.Type, d.FileName, d.Description, d.IsXML, d.Text)
			}
			testkit.Golden(t, path+".golden", got)
		})
	}
}

func TestFeedAgreesWithPublicText(t *testing.T) {
	public, feed := load(t, "testdata/public.txt"), load(t, "testdata/feed.nc")
	for name, data := range map[string][]byte{
		"LF":        feed,
		"CR":        bytes.ReplaceAll(feed, []byte("\n"), []byte("\r")),
		"CR and LF": bytes.Replace(feed, []byte("\n"), []byte("\r"), 20),
		"CRLF, BOM": append([]byte("\uFEFF"), bytes.ReplaceAll(feed, []byte("\n"), []byte("\r\n"))...),
	} {
		t.Run(name, func(t *testing.T) { checkSame(t, read(t, data), read(t, public)) })
	}
}

func TestRealFeedAgreesWithPublicText(t *testing.T) {
	path := testkit.Corpus(t, "sec", "full", "0001104659-25-002604")
	checkSame(t, read(t, load(t, path+".nc")), read(t, load(t, path+".txt")))
}

// checkSame allows for what the Feed lacks, and for the line ends inside documents.
func checkSame(t *testing.T, feed, public sgml.Submission) {
	t.Helper()
	feed.IsFeed, feed.Accepted = false, public.Accepted
	if !reflect.DeepEqual(feed.Header, public.Header) {
		t.Errorf("the Feed gives\n%+v\nthe public text\n%+v", feed.Header, public.Header)
	}
	if !slices.EqualFunc(feed.Documents, public.Documents, func(a, b sgml.Document) bool {
		sameWords := slices.EqualFunc(bytes.Fields(a.Text), bytes.Fields(b.Text), bytes.Equal)
		a.Text, b.Text = nil, nil
		return sameWords && reflect.DeepEqual(a, b)
	}) {
		t.Error("the documents differ")
	}
}

func TestAcceptanceTimeIsEastern(t *testing.T) {
	for filed, want := range map[string]string{"20250102163005": "21:30:05", "20250702163005": "20:30:05"} {
		s := read(t, submission("<ACCEPTANCE-DATETIME>"+filed, "text"))
		if got := s.Accepted.Format(time.TimeOnly); got != want || s.Accepted.Location() != time.UTC {
			t.Errorf("%s is %s, want %s UTC", filed, s.Accepted, want)
		}
	}
}

func TestItems(t *testing.T) {
	for _, c := range []struct{ form, day, filed, want string }{
		{"8-K", "20060105", "Departure of Directors or Principal Officers; Election of Directors", "5.02"},
		{"8-K/A", "20250105", "Amendments to the Registrant's Code of Ethics, or Waiver of a Provision of the Code of Ethics", "5.05"},
		{"8-K", "20040822", "Other events", "5"},
		{"8-K", "20040823", "Other Events", "8.01"},
		{"8-K", "20250105", "An Item Yet to Be Invented", "An Item Yet to Be Invented"},
		{"1-U", "20250105", "Other Events", "Other Events"},
		{"D", "20250105", "<ITEMS>06b", "06b"},
	} {
		header := fmt.Sprintf("CONFORMED SUBMISSION TYPE: %s\nITEM INFORMATION: %s\nFILED AS OF DATE: %s", c.form, c.filed, c.day)
		if got := read(t, submission(header, "text")).Items; !slices.Equal(got, []string{c.want}) {
			t.Errorf("%v: items are %q", c, got)
		}
	}
}

func TestLatin1Header(t *testing.T) {
	s := read(t, submission("FILER:\nCOMPANY CONFORMED NAME: SOCI\xc9T\xc9 QUILLON", "text"))
	if got := s.Parties[0].Name; got != "SOCIÉTÉ QUILLON" {
		t.Errorf("name is %q", got)
	}
}

func TestFoldedLines(t *testing.T) {
	xml := "<a>" + strings.Repeat("<value>12345</value>", 120) + "</a>"
	folded := xml[:1023] + "\n" + xml[1023:2046] + "\n" + xml[2046:]
	for day, want := range map[string]string{"20060105": xml, "20250105": folded} {
		s := read(t, submission("FILED AS OF DATE: "+day, "<XML>\n"+folded+"\n</XML>"))
		if got := string(s.Documents[0].Text); got != want {
			t.Errorf("%s: the XML has %d line breaks, want %d", day, strings.Count(got, "\n"), strings.Count(want, "\n"))
		}
	}
}

func TestCutOffAnywhere(t *testing.T) {
	for _, path := range fixtures(t) {
		data := bytes.TrimSpace(load(t, path))
		for n := range data {
			cut := data[:n]
			if _, err := sgml.Read(cut); err == nil || sgml.Is(cut) && !errors.Is(err, sgml.ErrCutOff) {
				t.Fatalf("%s, cut at byte %d of %d: error is %v", path, n, len(data), err)
			}
		}
	}
}

func TestOtherFilesAreNoSubmissions(t *testing.T) {
	for _, text := range []string{"", "<html><title>File Unavailable</title></html>", `<?xml version="1.0"?><a/>`, "{}"} {
		if _, err := sgml.Read([]byte(text)); err == nil || errors.Is(err, sgml.ErrCutOff) || sgml.Is([]byte(text)) {
			t.Errorf("%q: error is %v", text, err)
		}
	}
}

func TestCorpus(t *testing.T) {
	// Every document has one sequence number, which the reader does not look for.
	sequence := regexp.MustCompile(`[\r\n]<SEQUENCE>(\d+)`)
	itemNumber := regexp.MustCompile(`^\d\.\d\d$`)
	for _, path := range glob(t, testkit.Corpus(t, "sec", "full", "*")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data := load(t, path)
			s := read(t, data)
			var got, want []string
			for _, d := range s.Documents {
				got = append(got, d.Sequence)
			}
			for _, match := range sequence.FindAllSubmatch(data, -1) {
				want = append(want, string(match[1]))
			}
			if len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("documents are %v, want %v", got, want)
			}
			if s.Accession != filepath.Base(path)[:20] || s.Form == "" || s.FilingDate == 0 {
				t.Errorf("header is %+v", s.Header)
			}
			parties := bytes.Count(data, []byte("CENTRAL INDEX KEY:")) + bytes.Count(data, []byte("<CONFORMED-NAME>"))
			if len(s.Parties) != parties || slices.ContainsFunc(s.Parties, func(p sgml.Party) bool { return p.CIK == 0 || p.Name == "" }) {
				t.Errorf("parties are %+v, want %d with names and CIKs", s.Parties, parties)
			}
			for _, item := range s.Items {
				if s.Form == "8-K" && !itemNumber.MatchString(item) {
					t.Errorf("item %q is no number", item)
				}
			}
		})
	}
}

func TestDocumentsComeBackAsWritten(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"word", " ", "\n", "\r", "\r\n", "\xe9", "<", "UMENT>", "<TYPE>EX-1", "<TEXT>", "<DOCUMENT>", "x</DOCUMENT>", "</SEC-DOCUMENT>",
	})
	testkit.Property(t, func(t *rapid.T) {
		var want []string
		for _, pieces := range rapid.SliceOf(rapid.SliceOf(piece)).Draw(t, "documents") {
			want = append(want, "["+strings.Join(pieces, "")+"]")
		}
		s, err := sgml.Read(submission("FILED AS OF DATE: 20250105", want...))
		if err != nil || !slices.EqualFunc(s.Documents, want, func(d sgml.Document, text string) bool {
			return string(d.Text) == text && d.Type == "EX-99"
		}) {
			t.Fatalf("read %+v, %v", s.Documents, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, path := range fixtures(f) {
		f.Add(load(f, path))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		before := bytes.Clone(data)
		s, err := sgml.Read(data)
		if !bytes.Equal(data, before) {
			t.Error("the input was changed")
		}
		if err == nil && sgml.Check(data) != nil {
			t.Error("Read takes what Check refuses")
		}
		if len(s.Documents) > bytes.Count(data, []byte("</DOCUMENT>")) {
			t.Errorf("%d documents, more than were closed", len(s.Documents))
		}
	})
}

func submission(header string, texts ...string) []byte {
	data := []byte("<SEC-DOCUMENT>\n<SEC-HEADER>\n" + header + "\n</SEC-HEADER>\n")
	for _, text := range texts {
		data = fmt.Appendf(data, "<DOCUMENT>\n<TYPE>EX-99\n<TEXT>\n%s\n</TEXT>\n</DOCUMENT>\n", text)
	}
	return append(data, "</SEC-DOCUMENT>\n"...)
}

func read(t *testing.T, data []byte) sgml.Submission {
	t.Helper()
	s, err := sgml.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func fixtures(t testing.TB) []string {
	return append(glob(t, "testdata/*.txt"), glob(t, "testdata/*.nc")...)
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern) // the patterns are well-formed
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return paths
}

func load(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
