package forms

import (
	"cmp"
	"time"

	"edgaretl/etl/normalize"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
)

type header struct {
	_ struct{} `table:"filing_headers" doc:"One row per filing stored as a complete submission: EDGAR's own header."`
	Filed
	Form           string     `doc:"The form type."`
	AcceptedAt     time.Time  `doc:"When EDGAR accepted it. NULL before 2002 and for filings taken from the Feed."`
	PeriodOfReport table.Date `doc:"The period or event date."`
	EffectiveDate  table.Date `doc:"When it became effective."`
	FileNumber     string     `doc:"The first file number in the header."`
	Items          []string   `doc:"The items that it reports. An 8-K's are numbers: 2.02, or 12 before 2004-08-23. Other forms' are as the header gives them."`
	GroupMembers   []string   `doc:"Members of the filing group, by name."`
}

type headerParty struct {
	_ struct{} `table:"filing_header_parties" doc:"One row per party in a submission's header, as EDGAR knew it on that day."`
	Line
	Role                 string   `doc:"filer, issuer, reporting-owner, subject-company, filed-by and so on."`
	CIK                  table.ID `doc:"The party's CIK."`
	Name                 string   `doc:"Its name."`
	SIC                  string   `doc:"Its industry code."`
	EIN                  string   `doc:"Its tax number."`
	StateOfIncorporation string   `doc:"EDGAR place code."`
	FiscalYearEnd        string   `doc:"As MMDD."`
	Form                 string   `doc:"The form type under which this party is listed."`
	FileNumber           string   `doc:"Its file number for this filing."`
	Street1              string   `doc:"First street line of the business address, or of the mailing address if there is none."`
	Street2              string   `doc:"Second street line."`
	City                 string   `doc:"City."`
	StateOrCountry       string   `doc:"EDGAR place code."`
	PostalCode           string   `doc:"Postal code."`
	Phone                string   `doc:"Business phone."`
	FormerNames          []string `doc:"Its earlier names."`
}

type listedDocument struct {
	_ struct{} `table:"filing_documents" doc:"One row per document inside a stored submission."`
	Line
	Type        string `doc:"The document type, such as EX-99.1."`
	FileName    string `doc:"Its file name on EDGAR; older filings have none."`
	Description string `doc:"The filer's description."`
	Bytes       int64  `doc:"Its size inside the submission."`
}

func (f *filing) addHeader(s *sgml.Submission) {
	h := header{
		Filed: f.Filed, Form: s.Form, AcceptedAt: s.Accepted, PeriodOfReport: s.Period, EffectiveDate: s.EffectiveDate,
		Items: s.Items, GroupMembers: s.GroupMembers,
	}
	for i := range s.Parties {
		p := &s.Parties[i]
		a := headerAddress(p)
		h.FileNumber = cmp.Or(h.FileNumber, p.FileNumber)
		table.Append(f.out, headerParty{
			Line: Line{f.Filed, int64(i + 1)}, Role: p.Role, CIK: p.CIK, Name: p.Name, SIC: p.SIC, EIN: p.EIN,
			StateOfIncorporation: p.StateOfIncorporation, FiscalYearEnd: p.FiscalYearEnd, Form: p.Form, FileNumber: p.FileNumber,
			Street1: a.Street1, Street2: a.Street2, City: a.City, StateOrCountry: a.Place, PostalCode: a.PostalCode,
			Phone: p.Phone, FormerNames: p.FormerNames,
		})
	}
	table.Append(f.out, h)
	for i, d := range s.Documents {
		table.Append(f.out, listedDocument{
			Line: Line{f.Filed, int64(i + 1)}, Type: d.Type, FileName: d.FileName, Description: d.Description, Bytes: int64(len(d.Text)),
		})
	}
}

// ownerInHeader returns EDGAR's name for a reporting owner, or "" if no header lists it.
func (f *filing) ownerInHeader(cik table.ID) string {
	for i := range f.headerParties {
		if p := &f.headerParties[i]; p.CIK == cik && p.Role == "reporting-owner" {
			return p.Name
		}
	}
	return ""
}

// fileNumberInHeader returns a party's file number for this filing, or "" if no header gives it.
func (f *filing) fileNumberInHeader(cik table.ID) string {
	for i := range f.headerParties {
		if p := &f.headerParties[i]; p.CIK == cik {
			return p.FileNumber
		}
	}
	return ""
}

// addHeaderParties names the parties of a filing that has no XML to name them.
func (f *filing) addHeaderParties(h *sgml.Header) {
	for i := range h.Parties {
		p := &h.Parties[i]
		named := party{
			relation: p.Role, name: companyName(p.Name), cik: p.CIK,
			address: headerAddress(p), phone: p.Phone, jurisdiction: p.StateOfIncorporation,
		}
		if p.Role == "reporting-owner" || p.Role == "filed-by" {
			named.name, named.isFiler = edgarName(p.Name), true
		} else {
			named.isSubject = true
		}
		f.addPartyAt(named, int64(i+1))
	}
}

func headerAddress(p *sgml.Party) normalize.Address {
	a := p.Business
	if a.Street1 == "" && a.City == "" {
		a = p.Mail
	}
	return normalize.Address{Street1: a.Street1, Street2: a.Street2, City: a.City, Place: a.State, PostalCode: a.ZIP}
}
