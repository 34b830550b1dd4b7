package forms_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
	"edgaretl/internal/testkit"
)

// These tests know no form. Each has a subtest per family: go test -run /13f.

func TestFixtures(t *testing.T) {
	for _, family := range forms.Families() {
		t.Run(family.Name, func(t *testing.T) {
			paths := glob(t, filepath.Join("testdata", family.Name, "*.[xt][mx][lt]"))
			if len(paths) == 0 {
				t.Error("the family has no fixtures")
			}
			for _, path := range paths {
				t.Run(filepath.Base(path), func(t *testing.T) {
					d := readDocument(t, path)
					if got := forms.FamilyOf(d.Form); got != family {
						t.Fatalf("form %q belongs to family %s", d.Form, got.Name)
					}
					testkit.Golden(t, path+".golden", checkNothingDropped(t, d).String())
				})
			}
		})
	}
}

func TestCorpusFilings(t *testing.T) {
	filings := corpusFilings(t)
	for _, family := range forms.Families() {
		t.Run(family.Name, func(t *testing.T) {
			for _, d := range filings[family] {
				t.Run(d.AccessionNumber, func(t *testing.T) {
					for _, r := range checkNothingDropped(t, d).of("rejected_values") {
						// Filers type anything into a phone field, and the form's table keeps it.
						if r.text("column_name") != "phone_id" {
							t.Errorf("rejected: %s", r)
						}
					}
				})
			}
		})
	}
}

func TestSECSamples(t *testing.T) {
	paths := glob(t, testkit.Corpus(t, "sec", "xsd", "*", "samples", "*.xml"))
	for _, family := range forms.Families() {
		t.Run(family.Name, func(t *testing.T) {
			for _, path := range paths {
				if d := readDocument(t, path); slices.Contains(family.Types, d.Form) {
					t.Run(filepath.Base(path), func(t *testing.T) { checkNothingDropped(t, d) })
				}
			}
		})
	}
}

func TestEveryTableAndColumnIsDescribed(t *testing.T) {
	tables := slices.Concat(forms.SharedTables(), forms.DirectoryTables())
	for _, family := range forms.Families() {
		tables = append(tables, family.Tables()...)
	}
	seen := map[string]bool{}
	for _, s := range tables {
		if s.Doc == "" || seen[s.Name] {
			t.Errorf("table %s has no comment, or is declared twice", s.Name)
		}
		seen[s.Name] = true
		for _, c := range s.Columns {
			if s.Type.FieldByIndex(c.Index).Tag.Get("doc") == "" {
				t.Errorf("%s.%s has no comment", s.Name, c.Name)
			}
		}
	}
}

// checkNothingDropped parses a filing, and checks its status and its rows against a separate reading of its XML.
func checkNothingDropped(t *testing.T, d forms.Document) rows {
	t.Helper()
	outcome, got := parse(d)
	documents := xmlDocuments(t, d)
	filed, illFormed := readLeaves(documents)

	want := forms.Parsed
	switch {
	case forms.FamilyOf(d.Form) == forms.Other:
		filed = nil
	case len(documents) == 0:
		want = forms.Unsupported
	case illFormed != nil:
		want, filed = forms.Failed, nil
		if !strings.Contains(outcome.Error, "XML line ") {
			t.Errorf("error %q does not place the fault: %v", outcome.Error, illFormed)
		}
	}
	if outcome.Status != want {
		t.Fatalf("%s is %s (%s), want %s", d.Form, outcome.Status, outcome.Error, want)
	}
	for _, r := range got.of("unmapped_values") {
		t.Errorf("unmapped: %s = %.60q", r.text("path"), r.text("text"))
	}
	for _, l := range missingLeaves(filed, storedValues(t, forms.FamilyOf(d.Form), got)) {
		t.Errorf("in no row: %s = %.60q", l.path, l.text)
	}
	return got
}

// xmlDocuments returns a filing's XML documents, apart from exhibits.
func xmlDocuments(t *testing.T, d forms.Document) [][]byte {
	t.Helper()
	if !sgml.Is(d.Body) {
		return [][]byte{d.Body}
	}
	var documents [][]byte
	for _, document := range must(sgml.Read(d.Body))(t).Documents {
		if document.IsXML && !strings.HasPrefix(document.Type, "EX") && document.Type != "XML" {
			documents = append(documents, document.Text)
		}
	}
	return documents
}

var declaredForm = regexp.MustCompile(`<(?:\w+:)?(?:submissionType|documentType)>\s*([^<]*?)\s*<`)

// readDocument reads a complete submission, or bare XML under a made-up accession.
func readDocument(t *testing.T, path string) forms.Document {
	t.Helper()
	d := forms.Document{
		AccessionNumber: "0009999999-25-000001", FilingDate: table.NewDate(2025, 6, 2),
		CIK: 9999999, Body: must(os.ReadFile(path))(t),
	}
	if sgml.Is(d.Body) {
		s := must(sgml.Read(d.Body))(t)
		d.Form, d.FilingDate = s.Form, s.FilingDate
	} else if form := declaredForm.FindSubmatch(d.Body); form != nil {
		d.Form = string(form[1])
	}
	return d
}

// corpusFilings returns the real filings by family.
func corpusFilings(t *testing.T) map[*forms.Family][]forms.Document {
	t.Helper()
	filings := map[*forms.Family][]forms.Document{}
	for _, f := range testkit.CorpusFilings(t) {
		family := forms.FamilyOf(f.Form)
		filings[family] = append(filings[family], forms.Document{
			AccessionNumber: f.AccessionNumber, FilingDate: table.DateOf(f.Filed),
			Form: f.Form, CIK: table.ID(f.CIK), Body: f.Body,
		})
	}
	return filings
}

func glob(t *testing.T, pattern string) []string { return must(filepath.Glob(pattern))(t) }

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
