package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"regexp"

	"edgaretl/etl/forms"
	"edgaretl/etl/sgml"
	"edgaretl/internal/testkit"
)

// form says how to make many filings of one type from a few seeds.
type form struct {
	name         string
	fixture      string  // the fictional seed
	largestSeed  int     // in bytes; a corpus collects oddities, which would be most of the input
	filingsEach  float64 // of a filer, on average
	holding      string  // the element that is repeated to fill a portfolio
	meanHoldings float64
}

var benchmarked = []form{
	{name: "4", fixture: "ownership/joint-form-4.txt", largestSeed: 16 << 10, filingsEach: 6},
	{name: "D", fixture: "form-d/indefinite-fund-amendment.txt", largestSeed: 32 << 10, filingsEach: 1.5},
	{name: "13F-HR", fixture: "13f/combination-report.txt", largestSeed: 1 << 20, filingsEach: 4, holding: "infoTable", meanHoldings: 350},
	{name: "NPORT-P", fixture: "n-port/portfolio.xml", largestSeed: 1 << 20, filingsEach: 4, holding: "invstOrSec", meanHoldings: 400},
}

// seeds returns the form's filings in a mirror, as edgaretl stores them, or its fixture if there is no mirror.
func (f form) seeds(mirror string) (seeds [][]byte, err error) {
	if mirror == "" {
		seed, err := os.ReadFile(testkit.Root("etl/forms/testdata", f.fixture))
		return [][]byte{seed}, err
	}
	root, seen := os.DirFS(mirror), map[string]bool{}
	paths, _ := fs.Glob(root, "Archives/edgar/data/*/*.txt") // the pattern is valid
	for _, path := range paths {
		body, err := fs.ReadFile(root, path)
		if err != nil {
			return nil, err
		}
		s, err := sgml.Read(body)
		if err != nil || s.Form != f.name || seen[s.Accession] || len(xmlOf(body)) == 0 {
			continue
		}
		if seen[s.Accession] = true; forms.FamilyOf(f.name).Fetch == forms.PrimaryDocument {
			body = xmlOf(body)[0]
		}
		if len(body) <= f.largestSeed && bytes.Contains(body, []byte(f.holding+">")) {
			seeds = append(seeds, body)
		}
	}
	if len(seeds) == 0 {
		return nil, fmt.Errorf("%s has no form %s in XML", mirror, f.name)
	}
	return seeds, nil
}

// xmlOf returns the XML documents in a stored filing.
func xmlOf(body []byte) (documents [][]byte) {
	s, err := sgml.Read(body)
	if err != nil {
		return [][]byte{body}
	}
	for _, d := range s.Documents {
		if d.IsXML {
			documents = append(documents, d.Text)
		}
	}
	return documents
}

// split cuts a seed into what stands before its holdings, the holdings, and the rest.
func (f form) split(seed []byte) (head []byte, holdings [][]byte, tail []byte) {
	if f.holding == "" {
		return seed, nil, nil
	}
	holding := regexp.MustCompile(`(?s)\s*<(\w+:)?` + f.holding + `\b.*?</(\w+:)?` + f.holding + `>`)
	spans := holding.FindAllIndex(seed, -1)
	for _, span := range spans {
		holdings = append(holdings, seed[span[0]:span[1]])
	}
	return seed[:spans[0][0]], holdings, seed[spans[len(spans)-1][1]:]
}
