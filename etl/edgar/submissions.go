package edgar

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"edgaretl/etl/table"
)

// Submissions is a filer's JSON file: who it is, and its newest filings.
type Submissions struct {
	CIK                  JSONCIK
	Name                 string
	EntityType           string
	SIC                  string
	SICDescription       string
	OwnerOrg             string
	Category             string
	EIN                  string
	LEI                  string
	FiscalYearEnd        string
	StateOfIncorporation string
	Website              string
	Phone                string
	Tickers, Exchanges   []string
	Addresses            struct{ Business, Mailing SubmissionsAddress }
	FormerNames          []struct{ Name, From, To string }
	Filings              struct {
		Recent FilingList
		Files  []PageListing
	}
}

// SubmissionsAddress is a filer's address. A foreign one may have its place in CountryCode.
type SubmissionsAddress struct{ Street1, Street2, City, StateOrCountry, CountryCode, ZIPCode string }

// FilingList is a filer's filings, as parallel arrays. It leaves out
// acceptanceDateTime, which is UTC in some files and Eastern in others.
type FilingList struct {
	AccessionNumber, FilingDate, ReportDate, Form, FileNumber, Items, PrimaryDocument, PrimaryDocDescription []string

	Size, IsXBRL, IsInlineXBRL []*int64
}

// PageListing names a further file of older filings.
type PageListing struct {
	Name                 string
	FilingCount          int64
	FilingFrom, FilingTo string
}

// JSONCIK is a CIK, which EDGAR's JSON gives as a number or as a padded string.
type JSONCIK struct{ table.ID }

// UnmarshalJSON implements json.Unmarshaler.
func (c *JSONCIK) UnmarshalJSON(text []byte) error {
	if err := c.Parse(strings.Trim(string(text), `"`)); err != nil {
		return fmt.Errorf("%.30s is not a CIK", text)
	}
	return nil
}

// ReadSubmissions decodes a filer's JSON file.
func ReadSubmissions(body []byte) (*Submissions, error) {
	var s Submissions
	if err := json.Unmarshal(body, &s); err != nil {
		return nil, fmt.Errorf("not a submissions file: %w", err)
	} else if s.CIK.ID == 0 {
		return nil, errors.New("not a submissions file: it has no cik")
	}
	return &s, s.Filings.Recent.check()
}

// ReadFilingList decodes a page of older filings.
func ReadFilingList(body []byte) (*FilingList, error) {
	var list FilingList
	if err := json.Unmarshal(body, &list); err != nil {
		return nil, fmt.Errorf("not a page of submissions: %w", err)
	} else if list.AccessionNumber == nil {
		return nil, errors.New("not a page of submissions: it has no accessionNumber")
	}
	return &list, list.check()
}

// check refuses arrays that differ in length: their values would land on the wrong filings.
func (l *FilingList) check() error {
	rows := len(l.AccessionNumber)
	isRagged := len(l.FilingDate) != rows || len(l.Form) != rows
	for _, length := range []int{
		len(l.ReportDate), len(l.FileNumber), len(l.Items), len(l.PrimaryDocument), len(l.PrimaryDocDescription),
		len(l.Size), len(l.IsXBRL), len(l.IsInlineXBRL),
	} {
		isRagged = isRagged || length != 0 && length != rows
	}
	if isRagged {
		return errors.New("its arrays of filings differ in length")
	}
	return nil
}

// GetSubmissions fetches a filer's JSON file.
func GetSubmissions(ctx context.Context, from Source, cik table.ID) (*Submissions, error) {
	return read(ctx, from, fmt.Sprintf("submissions/CIK%010d.json", cik), func(body []byte) (*Submissions, error) {
		s, err := ReadSubmissions(body)
		if err == nil && s.CIK.ID != cik {
			err = fmt.Errorf("it holds the submissions of CIK %d", s.CIK.ID)
		}
		return s, err
	})
}

var pageName = regexp.MustCompile(`^CIK\d{10}-submissions-\d+\.json$`)

// GetFilingList fetches a page of older filings.
func GetFilingList(ctx context.Context, from Source, page PageListing) (*FilingList, error) {
	if !pageName.MatchString(page.Name) {
		return nil, fmt.Errorf("%.60q is not the name of a page: %w", page.Name, ErrMissing)
	}
	return read(ctx, from, "submissions/"+page.Name, ReadFilingList)
}
