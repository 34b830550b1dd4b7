package sgml

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // acceptance times are Eastern, whatever the machine has installed

	"edgaretl/etl/table"
)

// Header is what EDGAR itself recorded about a filing. Values that cannot be
// read are left zero.
type Header struct {
	Accession     string
	Form          string
	Accepted      time.Time // the Feed and filings before 2002 have none
	FilingDate    table.Date
	Period        table.Date
	EffectiveDate table.Date
	Items         []string // an 8-K's are numbers, such as 2.02, in every dialect
	GroupMembers  []string
	Parties       []Party

	IsFeed       bool
	IsCorrection bool // the Feed's notice of a changed header
	IsDeletion   bool // the Feed's notice that the whole filing was removed
}

// Party is a filer, issuer, reporting owner or subject company in a header.
type Party struct {
	Role                 string // filer, issuer, reporting-owner, subject-company, filed-by, ...
	CIK                  table.ID
	Name                 string
	SIC                  string
	EIN                  string
	StateOfIncorporation string
	FiscalYearEnd        string
	Form                 string // may differ from the header's
	FileNumber           string
	FilmNumber           string
	Phone                string
	Business, Mail       Address
	FormerNames          []string

	IsDeletion bool // the Feed's notice that this party was removed from the filing
}

// Address is a party's address.
type Address struct{ Street1, Street2, City, State, ZIP string }

var eastern = sync.OnceValue(func() *time.Location {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		panic(err) // the zone is embedded
	}
	return zone
})

// Each key has two spellings: that of the public .txt, and that of the Feed.
func readHeader(data []byte) Header {
	var h Header
	var party *partyReader
	for key, value := range fields(data) {
		if role := partyRole(key); role != "" {
			h.Parties = append(h.Parties, Party{Role: role})
			party = &partyReader{Party: &h.Parties[len(h.Parties)-1]}
		} else if party == nil || !party.read(key, value) {
			h.read(key, value)
		}
	}
	h.numberItems()
	return h
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

func partyRole(key string) string {
	switch key {
	case "FILER":
		return "filer"
	case "ISSUER":
		return "issuer"
	case "REPORTING-OWNER":
		return "reporting-owner"
	case "SUBJECT COMPANY", "SUBJECT-COMPANY", "FILED BY", "FILED-BY", "FILED FOR", "FILED-FOR",
		"SERIAL COMPANY", "SERIAL-COMPANY", "ISSUING ENTITY", "ISSUING-ENTITY", "ISSUING_ENTITY",
		"DEPOSITOR", "SECURITIZER", "UNDERWRITER":
		return strings.ToLower(hyphens.Replace(key))
	}
	return ""
}

func (h *Header) read(key, value string) {
	switch key {
	case "SUBMISSION":
		h.IsFeed = true
	case "CORRECTION":
		h.IsCorrection = true
	case "DELETION":
		h.IsDeletion = true
	case "ACCESSION NUMBER", "ACCESSION-NUMBER":
		h.Accession = value
	case "CONFORMED SUBMISSION TYPE", "TYPE":
		h.Form = value
	case "ACCEPTANCE-DATETIME":
		if t, err := time.ParseInLocation("20060102150405", value, eastern()); err == nil {
			h.Accepted = t.UTC()
		}
	case "FILED AS OF DATE", "FILING-DATE":
		h.FilingDate = date(value)
	case "CONFORMED PERIOD OF REPORT", "PERIOD":
		h.Period = date(value)
	case "EFFECTIVENESS DATE", "EFFECTIVENESS-DATE":
		h.EffectiveDate = date(value)
	case "ITEM INFORMATION", "ITEMS":
		if value = strings.TrimPrefix(value, "<ITEMS>"); value != "" {
			h.Items = append(h.Items, value)
		}
	case "GROUP MEMBERS", "GROUP-MEMBERS":
		h.GroupMembers = append(h.GroupMembers, value)
	}
}

func date(text string) (d table.Date) {
	if d.Parse(text) != nil {
		return 0
	}
	return d
}

type partyReader struct {
	*Party
	address        *Address // the block being read
	inFilingValues bool
}

// read reports whether the key is one of a party's.
func (p *partyReader) read(key, value string) bool {
	switch key {
	case "COMPANY CONFORMED NAME", "CONFORMED-NAME":
		p.Name = value
	case "CENTRAL INDEX KEY", "CIK":
		if p.CIK.Parse(value) != nil {
			p.CIK = 0
		}
	case "STANDARD INDUSTRIAL CLASSIFICATION", "ASSIGNED-SIC": // "BLANK CHECKS [6770]" or "6770"
		p.SIC = strings.TrimSuffix(value[strings.LastIndexByte(value, '[')+1:], "]")
	case "IRS NUMBER", "EIN", "IRS-NUMBER":
		p.EIN = value
	case "STATE OF INCORPORATION", "STATE-OF-INCORPORATION":
		p.StateOfIncorporation = value
	case "FISCAL YEAR END", "FISCAL-YEAR-END":
		p.FiscalYearEnd = value
	case "FORM TYPE", "FORM-TYPE":
		p.Form = value
	case "SEC FILE NUMBER", "FILE-NUMBER":
		p.FileNumber = value
	case "FILM NUMBER", "FILM-NUMBER":
		p.FilmNumber = value
	case "BUSINESS PHONE", "PHONE":
		p.Phone = value
	case "FORMER CONFORMED NAME", "FORMER-CONFORMED-NAME":
		p.FormerNames = append(p.FormerNames, value)
	case "BUSINESS ADDRESS", "BUSINESS-ADDRESS":
		p.address = &p.Business
	case "MAIL ADDRESS", "MAIL-ADDRESS":
		p.address = &p.Mail
	case "FILING-VALUES", "/FILING-VALUES":
		p.inFilingValues = key == "FILING-VALUES"
	case "DELETION": // inside the filing values it removes only a file number
		p.IsDeletion = p.IsDeletion || !p.inFilingValues
	default:
		return p.address != nil && p.address.read(key, value)
	}
	return true
}

func (a *Address) read(key, value string) bool {
	switch key {
	case "STREET 1", "STREET1":
		a.Street1 = value
	case "STREET 2", "STREET2":
		a.Street2 = value
	case "CITY":
		a.City = value
	case "STATE":
		a.State = value
	case "ZIP":
		a.ZIP = value
	default:
		return false
	}
	return true
}
