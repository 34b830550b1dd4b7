package forms

import (
	"cmp"
	"slices"
	"strings"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
)

// party is a person or company as a filing names it.
type party struct {
	relation string // without the family's prefix
	name     partyName
	cik      table.ID
	crd      table.ID
	lei      string

	titles       []string
	address      normalize.Address
	phone        string
	jurisdiction string // of incorporation: an EDGAR place code or name, or an ISO region

	// isSubject marks the company that the filing is about, and isFiler the party
	// that files it, where that is another. The first of each counts.
	isSubject, isFiler bool
}

// partyName is a name, and whether it is a person's.
type partyName struct {
	asFiled  string
	isPerson bool
	person   normalize.Person
}

// companyName is a name that can only be a company's.
func companyName(name string) partyName { return partyName{asFiled: name} }

// edgarName is a company, or a person as EDGAR writes them: LAST FIRST MIDDLE.
func edgarName(name string) partyName { return eitherName(name, normalize.PersonFromEDGAR) }

// typedName is a company, or a person with the first name first.
func typedName(name string) partyName { return eitherName(name, normalize.PersonFromText) }

func eitherName(name string, readPerson func(string) normalize.Person) partyName {
	if normalize.LooksLikeCompany(name) {
		return companyName(name)
	}
	return partyName{asFiled: name, isPerson: true, person: readPerson(name)}
}

// nameInParts is a person's name in separate fields, into which filers also type companies.
func nameInParts(first, middle, last string) partyName {
	if name, ok := normalize.CompanyInParts(first, middle, last); ok {
		return companyName(name)
	}
	parts := slices.DeleteFunc([]string{first, middle, last}, normalize.IsJunk)
	return partyName{asFiled: strings.Join(parts, " "), isPerson: true, person: normalize.PersonFromParts(first, middle, last)}
}

type role struct {
	_ struct{} `table:"roles" doc:"One row per party named in a filing: the junction between all forms and persons, companies, addresses and phones."`
	Line
	RelationName   string   `doc:"The form family and the party's part in it, such as form-d:related-person."`
	SourcePosition int64    `doc:"The position of the row that names the party in its form table."`
	Name           string   `doc:"The name as filed."`
	CIK            table.ID `doc:"The party's own CIK, where the filing gives it."`
	PersonID       table.ID `doc:"The row in persons; NULL for a company."`
	CompanyID      table.ID `doc:"The row in companies; NULL for a person."`
	SubjectCIK     table.ID `doc:"The company that the filing is about, such as the issuer."`
	FilerCIK       table.ID `doc:"The filer that named the party."`
	Titles         []string `doc:"The party's titles and relationships, such as Director."`
	Jurisdiction   string   `doc:"Where the party is organised, as an EDGAR place code."`
	AddressID      table.ID `doc:"The row in addresses."`
	PhoneID        table.ID `doc:"The row in phones."`
}

type namedParty struct {
	party
	source int64
}

// addParty names a party from the row being finished. One with neither a name nor a CIK is none.
func (f *filing) addParty(p party) { f.addPartyAt(p, f.at.Position) }

func (f *filing) addPartyAt(p party, source int64) {
	if p.cik != 0 || !normalize.IsJunk(p.name.asFiled) {
		f.parties = append(f.parties, namedParty{p, source})
	}
}

// flushParties stores the parties, now that the subject and the filer are known.
func (f *filing) flushParties() {
	var subject, filer table.ID
	for i := range f.parties {
		p := &f.parties[i]
		if p.isSubject {
			subject = cmp.Or(subject, p.cik)
		}
		if p.isFiler {
			filer = cmp.Or(filer, p.cik)
		}
	}
	filer = cmp.Or(f.filerCIK, filer, subject, f.listedCIK)
	for i := range f.parties {
		f.addRole(&f.parties[i], role{Line: Line{f.Filed, int64(i + 1)}, SubjectCIK: subject, FilerCIK: filer})
	}
}

func (f *filing) addRole(p *namedParty, r role) {
	r.RelationName, r.SourcePosition = f.family.Name+":"+p.relation, p.source
	r.Name, r.CIK, r.Titles = p.name.asFiled, p.cik, p.titles
	if place, ok := normalize.FindPlace(p.jurisdiction); ok {
		r.Jurisdiction = place.Code
	}
	r.PersonID, r.CompanyID = f.directory.party(&p.party, r.FilerCIK)
	r.AddressID = f.directory.Address(p.address)

	var err error
	if r.PhoneID, err = f.directory.Phone(p.phone, p.address.Place); err != nil {
		table.Append(f.out, rejectedValue{
			Filed: f.Filed, TableName: table.Of[role]().Name, Position: r.Position, ColumnName: "phone_id", Text: p.phone, Reason: err.Error(),
		})
	}
	table.Append(f.out, r)
}

// titles returns those of the filed titles that say something.
func titles(filed ...string) []string { return slices.DeleteFunc(filed, normalize.IsJunk) }
