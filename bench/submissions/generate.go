package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/klauspost/compress/zip"

	"edgaretl/internal/atomicfile"
)

// The proportions of the real archive.
const (
	allFilers  = 985_000
	allRows    = 27_000_000
	recentRows = 1000
	pageRows   = 2000
	// Filers below this share are companies and funds, and the others people.
	companyShare = 0.55
)

type form struct {
	name     string
	percent  int
	document string // with %d for a number of the filing's own
	isShared bool   // listed under its subject and under one or more others
}

var formMix = []form{
	{"4", 27, "xslF345X05/wk-form4_%d.xml", true}, {"3", 4, "xslF345X02/doc%d.xml", true},
	{"SC 13G", 4, "d%ddsc13g.htm", true}, {"SC 13G/A", 6, "tv%d-sc13ga.htm", true}, {"SC 13D/A", 2, "e%d_sc13da.htm", true},
	{"144", 1, "xsl144X01/primary_doc.xml", true}, {"8-K", 12, "d%dd8k.htm", false}, {"424B2", 8, "dp%d_424b2.htm", false},
	{"10-Q", 5, "f10q%d.htm", false}, {"10-K", 2, "form10-k%d.htm", false}, {"6-K", 4, "a%d_6k.htm", false},
	{"497", 4, "d%dd497.htm", false}, {"497K", 3, "f%dd1.htm", false}, {"485BPOS", 2, "d%dd485bpos.htm", false},
	{"D", 3, "xslFormDX01/primary_doc.xml", false}, {"D/A", 2, "xslFormDX01/primary_doc.xml", false},
	{"13F-HR", 2, "xslForm13F_X02/primary_doc.xml", false}, {"NPORT-P", 2, "xslFormNPORT-P_X01/primary_doc.xml", false},
	{"CORRESP", 2, "filename1.htm", false}, {"FWP", 2, "tm%d_fwp.htm", false}, {"DEF 14A", 2, "ny%d_def14a.htm", false},
	{"S-1", 1, "fs1%d.htm", false},
}

// edgar is who filed what. A filing is a number, in date order, from which all its values follow.
type edgar struct {
	filings int
	byFiler [][]int32
	forms   []*form // one for each percent
	days    []string
}

func newEDGAR(scale float64) *edgar {
	const rowsPerFiling = 1.53
	e := &edgar{filings: int(allRows * scale / rowsPerFiling), byFiler: make([][]int32, int(allFilers*scale))}
	for i := range formMix {
		e.forms = append(e.forms, slices.Repeat([]*form{&formMix[i]}, formMix[i].percent)...)
	}
	for day := time.Date(1994, 1, 3, 0, 0, 0, 0, time.UTC); day.Year() < 2026; day = day.AddDate(0, 0, 1) {
		if day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			e.days = append(e.days, day.Format(time.DateOnly))
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	companies := int(companyShare * float64(len(e.byFiler)))
	// Most filers have a few rows, and the busiest have hundreds of thousands.
	skewed := func(n int, skew float64) int { return int(math.Pow(random.Float64(), skew) * float64(n)) }
	for filing := range int32(e.filings) {
		parties := []int{skewed(companies, 4)}
		for isShared := e.formOf(filing).isShared; isShared; isShared = random.IntN(6) == 0 {
			parties = append(parties, companies+skewed(len(e.byFiler)-companies, 2.5))
		}
		for _, filer := range slices.Compact(slices.Sorted(slices.Values(parties))) {
			e.byFiler[filer] = append(e.byFiler[filer], filing)
		}
	}
	return e
}

// mix returns one of a filing's many random numbers.
func mix(filing int32, which uint64) int {
	return int(rand.NewPCG(uint64(filing), which).Uint64() >> 33)
}

func (e *edgar) formOf(filing int32) *form { return e.forms[mix(filing, 0)%len(e.forms)] }

// dayOf makes later years busier.
func (e *edgar) dayOf(filing int32) int {
	return int(math.Pow(float64(filing)/float64(e.filings), 0.7) * float64(len(e.days)))
}

var columns = []string{
	"accessionNumber", "filingDate", "reportDate", "acceptanceDateTime", "act", "form", "fileNumber", "filmNumber",
	"items", "core_type", "size", "isXBRL", "isInlineXBRL", "primaryDocument", "primaryDocDescription",
}

// row returns a filing's values as JSON, in the order of columns.
func (e *edgar) row(filer int, filing int32) []string {
	const serials = 1_000_000 // with the agent, they keep accession numbers apart
	f, day := e.formOf(filing), e.dayOf(filing)
	date, reportDate, items, xbrl, document, description := e.days[day], "", "", "0", f.document, ""
	agent := 900_000 + mix(filing, 1)%(1+mix(filing, 2)%4000)*211 + int(filing)/serials
	if mix(filing, 3)%3 > 0 {
		reportDate = e.days[max(day-mix(filing, 4)%30, 0)]
	}
	if f.name == "8-K" {
		items = fmt.Sprintf("%d.0%d,9.01", 1+mix(filing, 5)%8, 1+mix(filing, 6)%5)
	}
	if (f.name == "10-K" || f.name == "10-Q") && date > "2010" {
		xbrl = "1"
	}
	if bytes.ContainsRune([]byte(document), '%') {
		document = fmt.Sprintf(document, mix(filing, 7)%10_000_000)
	}
	if mix(filing, 8)%4 > 0 {
		description = []string{"", "FORM ", "PRIMARY DOCUMENT "}[mix(filing, 9)%3] + f.name
	}
	if date < "2001" {
		document = ""
	}
	text := func(s string) string { return `"` + s + `"` }
	return []string{
		fmt.Sprintf(`"%010d-%s-%06d"`, agent, date[2:4], int(filing)%serials), text(date), text(reportDate),
		fmt.Sprintf(`"%sT%02d:%02d:%02d.000Z"`, date, 6+mix(filing, 10)%16, mix(filing, 11)%60, mix(filing, 12)%60), `"34"`, text(f.name),
		fmt.Sprintf(`"%03d-%05d"`, 1+filer%3*332, filer%100_000), text(date[2:4] + strconv.Itoa(500_000+int(filing)%1_400_000)),
		text(items), text(f.name), strconv.Itoa(3000 + mix(filing, 13)%(1<<(12+mix(filing, 14)%12))), xbrl, xbrl, text(document), text(description),
	}
}

func (e *edgar) list(filer int, filings []int32) json.RawMessage {
	arrays := make([][]byte, len(columns))
	for _, filing := range filings {
		for i, value := range e.row(filer, filing) {
			arrays[i] = append(append(arrays[i], value...), ',')
		}
	}
	list := []byte{'{'}
	for i, name := range columns {
		list = fmt.Appendf(list, "%q:[%s],", name, bytes.TrimSuffix(arrays[i], []byte(",")))
	}
	return append(list[:len(list)-1], '}')
}

func (e *edgar) writeFiler(archive *zip.Writer, filer, cik int) error {
	write := func(name string, body []byte) error {
		member, err := archive.Create(name)
		if err == nil {
			_, err = member.Write(body)
		}
		return err
	}
	filings := e.byFiler[filer]
	slices.Reverse(filings)
	recent := min(len(filings), recentRows)
	var pages []byte
	number := 0
	for page := range slices.Chunk(filings[recent:], pageRows) {
		number++
		name := fmt.Sprintf("CIK%010d-submissions-%03d.json", cik, number)
		pages = fmt.Appendf(pages, `{"name":%q,"filingCount":%d,"filingFrom":%q,"filingTo":%q},`,
			name, len(page), e.days[e.dayOf(page[len(page)-1])], e.days[e.dayOf(page[0])])
		if err := write(name, e.list(filer, page)); err != nil {
			return err
		}
	}
	isCompany := filer < int(companyShare*float64(len(e.byFiler)))
	return write(fmt.Sprintf("CIK%010d.json", cik), fmt.Appendf(nil, `{%s,"filings":{"recent":%s,"files":[%s]}}`,
		describeFiler(cik, isCompany, len(filings)), e.list(filer, filings[:recent]), bytes.TrimSuffix(pages, []byte(","))))
}

// generate writes a fictional submissions.zip, the same each time.
func generate(path string, scale float64) error {
	e := newEDGAR(scale)
	return atomicfile.Write(path, func(file *os.File) error {
		buffer := bufio.NewWriterSize(file, 1<<20)
		archive := zip.NewWriter(buffer)
		for i, filer := range rand.New(rand.NewPCG(2, 2)).Perm(len(e.byFiler)) {
			if err := e.writeFiler(archive, filer, 1000+2*i); err != nil {
				return err
			}
		}
		return errors.Join(archive.Close(), buffer.Flush())
	})
}
