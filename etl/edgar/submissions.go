package edgar

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"edgaretl/etl/table"
)

// Submissions is a filer's JSON file: who it is, and its newest filings.
// Its strings share one copy of the file, so clone those that outlive it.
type Submissions struct {
	CIK                  JSONCIK                                        `json:"cik"`
	Name                 string                                         `json:"name"`
	EntityType           string                                         `json:"entityType"`
	SIC                  string                                         `json:"sic"`
	SICDescription       string                                         `json:"sicDescription"`
	OwnerOrg             string                                         `json:"ownerOrg"`
	Category             string                                         `json:"category"`
	EIN                  string                                         `json:"ein"`
	LEI                  string                                         `json:"lei"`
	FiscalYearEnd        string                                         `json:"fiscalYearEnd"`
	StateOfIncorporation string                                         `json:"stateOfIncorporation"`
	Website              string                                         `json:"website"`
	Phone                string                                         `json:"phone"`
	Tickers              []string                                       `json:"tickers"`
	Exchanges            []string                                       `json:"exchanges"`
	Addresses            struct{ Business, Mailing SubmissionsAddress } `json:"addresses"`
	FormerNames          []struct{ Name, From, To string }              `json:"formerNames"`
	Filings              struct {
		Recent FilingList
		Files  []PageListing
	} `json:"filings"`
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

// ReadSubmissions decodes a filer's JSON file.
func ReadSubmissions(body []byte) (*Submissions, error) {
	var s Submissions
	if err := decodeJSON(body, &s); err != nil {
		return nil, fmt.Errorf("not a submissions file: %w", err)
	} else if s.CIK.ID == 0 {
		return nil, errors.New("not a submissions file: it has no cik")
	}
	return &s, s.Filings.Recent.check()
}

// ReadFilingList decodes a page of older filings.
func ReadFilingList(body []byte) (*FilingList, error) {
	var list FilingList
	if err := decodeJSON(body, &list); err != nil {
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

var (
	pageName      = regexp.MustCompile(`^CIK\d{10}-submissions-\d+\.json$`)
	savedPageName = regexp.MustCompile(`(?i)CIK(\d{10})-submissions-(\d+)[^/]*$`)
)

// PageOf returns the filer and EDGAR's name for a saved page of older filings, which itself says neither.
func PageOf(path string) (cik table.ID, name string, err error) {
	found := savedPageName.FindStringSubmatch(path)
	if found == nil || cik.Parse(found[1]) != nil {
		return 0, "", errors.New("a page of older filings does not say whose it is: name it as EDGAR does, such as CIK0000320193-submissions-001.json")
	}
	return cik, "CIK" + found[1] + "-submissions-" + found[2] + ".json", nil
}

// GetFilingList fetches a page of older filings.
func GetFilingList(ctx context.Context, from Source, page PageListing) (*FilingList, error) {
	if !pageName.MatchString(page.Name) {
		return nil, fmt.Errorf("%.60q is not the name of a page: %w", page.Name, ErrMissing)
	}
	return read(ctx, from, "submissions/"+page.Name, ReadFilingList)
}
