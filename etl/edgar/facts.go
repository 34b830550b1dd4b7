package edgar

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"edgaretl/etl/table"
)

// FactsArchive holds every company's facts. It is built each night.
var FactsArchive = Archive{dailyIndexes + "/xbrl/companyfacts.zip", 1400e6}

// ErrNoFacts means that a company's file is the empty one that EDGAR has for some filers.
var ErrNoFacts = errors.New("the file names no company and has no facts")

// CompanyFacts is a company's JSON file of XBRL facts.
// Its strings share one copy of the file, so clone those that outlive it.
type CompanyFacts struct {
	CIK        JSONCIK
	EntityName string
	Facts      map[string]map[string]ConceptFacts // by taxonomy and concept
}

// ConceptFacts are a company's facts of one concept.
type ConceptFacts struct {
	Label, Description string
	Units              map[string][]Fact
}

// Fact is a number that one filing reports.
type Fact struct {
	Start, End, Accn, FP, Form, Filed, Frame string
	Val, FY                                  Literal
}

// Literal is a JSON value as it is written, less any quotes: a number has not been through a float. Null is "".
type Literal string

// UnmarshalJSON implements json.Unmarshaler.
func (l *Literal) UnmarshalJSON(text []byte) error {
	if string(text) != "null" {
		*l = Literal(strings.Trim(string(text), `"`))
	}
	return nil
}

// ReadFacts decodes a company's file of facts.
func ReadFacts(body []byte) (*CompanyFacts, error) {
	var f CompanyFacts
	switch err := decodeJSON(body, &f); {
	case err != nil:
		return nil, fmt.Errorf("not a file of company facts: %w", err)
	case f.CIK.ID == 0 && len(f.Facts) == 0:
		return nil, ErrNoFacts
	case f.CIK.ID == 0 || f.Facts == nil:
		return nil, errors.New("not a file of company facts: it lacks cik or facts")
	}
	return &f, nil
}

// FactsName returns the name of a company's file of facts, on EDGAR and in its archive.
func FactsName(cik table.ID) string { return fmt.Sprintf("CIK%010d.json", cik) }

// GetFacts fetches a company's facts with the bytes of their file. For a company without any, the error is ErrMissing.
func GetFacts(ctx context.Context, from Source, cik table.ID) (facts *CompanyFacts, body []byte, err error) {
	facts, err = read(ctx, from, "api/xbrl/companyfacts/"+FactsName(cik), func(received []byte) (*CompanyFacts, error) {
		body = received
		f, err := ReadFacts(body)
		if errors.Is(err, ErrNoFacts) {
			err = ErrMissing
		} else if err == nil && f.CIK.ID != cik {
			err = fmt.Errorf("it holds the facts of CIK %d", f.CIK.ID)
		}
		return f, err
	})
	return facts, body, err
}
