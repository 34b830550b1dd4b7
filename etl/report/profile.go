package report

import (
	"context"
	"regexp"
	"strings"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/edgar"
	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Party is a company or a person. It has at least one of the identifiers.
type Party struct {
	Name     string
	CIK      table.ID
	LEI      string
	MasterID string
}

// MostMatches bounds the parties that Find returns.
const MostMatches = 11

var (
	cikShape    = regexp.MustCompile(`^(?:CIK[: ]?)?(\d{1,10})$`)
	tickerShape = regexp.MustCompile(`^[A-Z][A-Z\d./-]{0,9}$`)
	cusipShape  = regexp.MustCompile(`^[\dA-Z*@#]{8}\d$`)
	word        = regexp.MustCompile(`[\pL\d]+`)
)

// Find returns the parties that a user may mean, by the surest reading of the text that has any.
func Find(ctx context.Context, from warehouse.Reader, text string) ([]Party, error) {
	upper := strings.ToUpper(text)
	lei := strings.TrimPrefix(upper, "LEI:")
	var cik table.ID
	digits := cikShape.FindStringSubmatch(upper)
	isCIK, isTicker := digits != nil && cik.Parse(digits[1]) == nil, tickerShape.MatchString(upper)
	words := word.FindAllString(upper, -1)
	args := warehouse.Args{
		"cik": int64(cik), "lei": lei, "text": text, "ticker": edgar.TickerKey(text), "cusip": upper,
		"name": normalize.CompanyName(text).Name, "words": words, "most": MostMatches,
	}
	for _, reading := range []struct {
		file    string
		applies bool
	}{
		{"by_cik", isCIK},
		{"by_lei", normalize.ValidLEI(lei)},
		{"by_master_id", strings.Contains(text, ":")},
		{"by_ticker", isTicker},
		{"by_cusip", cusipShape.MatchString(upper)},
		{"by_name", !isCIK},
		{"by_past_ticker", isTicker},
		{"by_words", !isCIK && len(words) > 0},
	} {
		if !reading.applies {
			continue
		}
		if parties, err := warehouse.Select[Party](ctx, from, "profile/"+reading.file+".sql", args); err != nil || len(parties) > 0 {
			return parties, err
		}
	}
	return nil, nil
}

// Profile is what the warehouse knows of a party, in brief.
type Profile struct {
	Name     string
	Facts    []Fact
	Sections []Section
}

// sectionRows keeps a profile to one screen.
const sectionRows = 4

// sections are in sql/profile. A party has those that have rows.
var sections = []struct{ title, file string }{
	{"", "facts"},
	{"People", "people"},
	{"Companies", "companies"},
	{"Latest filings", "filings"},
	{"Raises", "raises"},
	{"Insider trades", "insider_trades"},
	{"Trades as an insider", "own_trades"},
	{"Top holders (13F)", "holders"},
	{"Stakes (13D and 13G)", "stakes"},
	{"Largest positions (13F)", "positions"},
}

// ReadProfile describes a party that Find has returned.
func ReadProfile(ctx context.Context, from warehouse.Reader, party Party) (Profile, error) {
	args := warehouse.Args{"cik": int64(party.CIK), "lei": party.LEI, "master_id": party.MasterID, "rows": sectionRows}
	issuers, err := warehouse.Values[int64](ctx, from, "profile/own_issuers.sql", args)
	if err != nil {
		return Profile{}, err
	}
	args["issuers"] = issuers
	read := make([]Section, len(sections))
	var reads errgroup.Group
	for i, s := range sections {
		reads.Go(func() (err error) {
			read[i], err = readSection(ctx, from, s.title, "profile/"+s.file+".sql", args)
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return Profile{}, err
	}
	profile := Profile{Name: party.Name, Sections: read[1:]}
	for i, column := range read[0].Columns {
		profile.Facts = append(profile.Facts, Fact{column.Name, read[0].Rows[0][i]})
	}
	return profile, nil
}
