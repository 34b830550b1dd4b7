package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	syllables = strings.Fields("al an ar bel bor cam cor dan del en far fen gar hal in jor kel lan lor mar mer nor ol pen quin ros sal ter ul van wes yar zen ton ley son berg ford")
	trades    = strings.Fields("Capital Partners Holdings Energy Therapeutics Ventures Realty Systems Bancorp Growth Opportunities Resources Technologies Income")
	endings   = []string{"Inc.", "Corp", "LLC", "LLC", "L.P.", "Fund II, L.P.", "Trust", "Ltd"}
	streets   = []string{"STREET", "AVENUE", "ROAD", "BLVD.", "DRIVE"}
	states    = strings.Fields("NY NY CA CA TX MA IL FL NJ CT PA CO WA GA DE")
	sicCodes  = strings.Fields("2834 7372 6022 6798 1311 3674 6189 3841 4911 6770")
)

type dice struct{ *rand.Rand }

func (d dice) pick(from []string) string { return from[d.IntN(len(from))] }

func (d dice) word() string {
	word := d.pick(syllables) + d.pick(syllables) + strings.Repeat(d.pick(syllables), d.IntN(2))
	return strings.ToUpper(word[:1]) + word[1:]
}

func (d dice) companyName() string { return d.word() + " " + d.pick(trades) + " " + d.pick(endings) }

// address is one of a limited number, since filers share them.
func (d dice) address() string {
	at := dice{rand.New(rand.NewPCG(d.Uint64N(1+d.Uint64N(2_000_000)), 4))}
	state := at.pick(states)
	return fmt.Sprintf(`{"street1":"%d %s %s","street2":"SUITE %d","city":%q,"stateOrCountry":%q,"zipCode":"%05d","stateOrCountryDescription":%[6]q,`+
		`"isForeignLocation":0,"foreignStateTerritory":null,"country":null,"countryCode":null}`,
		1+at.IntN(3000), strings.ToUpper(at.word()), at.pick(streets), 100+at.IntN(900), strings.ToUpper(at.word()), state, at.IntN(100_000))
}

const noAddress = `{"street1":null,"street2":null,"city":null,"stateOrCountry":null,"zipCode":null,"stateOrCountryDescription":null,` +
	`"isForeignLocation":null,"foreignStateTerritory":null,"country":null,"countryCode":null}`

// describeFiler returns the members of a submissions file that come before its filings.
func describeFiler(cik int, isCompany bool, filings int) string {
	d := dice{rand.New(rand.NewPCG(uint64(cik), 3))}
	name, mailing := fmt.Sprintf("%s %s %c", d.word(), d.word(), 'A'+d.IntN(26)), d.address()
	entityType, business := "other", noAddress
	var sic, tickers, exchanges, ein, state, phone, formerNames string
	if isCompany {
		name, business, state = d.companyName(), mailing, d.pick(states)
		ein, phone = fmt.Sprintf("%09d", d.IntN(1e9)), fmt.Sprintf("%d-%d-%04d", 201+d.IntN(790), 200+d.IntN(800), d.IntN(10_000))
		if d.IntN(6) == 0 {
			formerNames = fmt.Sprintf(`{"name":%q,"from":"%d-03-01T00:00:00.000Z","to":"%d-08-15T00:00:00.000Z"}`, d.companyName(), 1995+d.IntN(10), 2005+d.IntN(20))
		}
	}
	if isCompany && filings > 40 {
		entityType, sic = "operating", d.pick(sicCodes)
	}
	if isCompany && filings > 150 {
		tickers, exchanges = fmt.Sprintf(`"%c%c%c%c"`, 'A'+cik/2%26, 'A'+cik/52%26, 'A'+cik/1352%26, 'A'+cik/35152%26), `"Nasdaq"`
	}
	return fmt.Sprintf(`"cik":"%010d","entityType":%q,"sic":%q,"sicDescription":%[3]q,"ownerOrg":null,"insiderTransactionForOwnerExists":0,`+
		`"insiderTransactionForIssuerExists":0,"name":%q,"tickers":[%s],"exchanges":[%s],"ein":%q,"lei":null,"description":"","website":"",`+
		`"investorWebsite":"","category":"","fiscalYearEnd":"1231","stateOfIncorporation":%q,"stateOfIncorporationDescription":%[8]q,`+
		`"addresses":{"mailing":%s,"business":%s},"phone":%q,"flags":"","formerNames":[%s]`,
		cik, entityType, sic, name, tickers, exchanges, ein, state, mailing, business, phone, formerNames)
}
