package forms

import (
	"strconv"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
)

// The rows of these tables hold nothing but what their ID hashes, so they are
// the same whichever filing brings them first.

type identifiers struct {
	CIK      table.ID `doc:"The party's CIK."`
	FilerCIK table.ID `doc:"For a party without a CIK, the filer that named it: namesakes of different filers stay apart."`
	CRD      table.ID `doc:"The party's FINRA CRD number."`
}

type person struct {
	_          struct{} `table:"persons" unique:"person_id" doc:"One row per distinct person record in the filings. See master_persons for real people."`
	PersonID   table.ID `doc:"A hash of the other columns."`
	FirstName  string   `doc:"Normalised first name."`
	MiddleName string   `doc:"Normalised middle names or initials."`
	LastName   string   `doc:"Normalised last name."`
	Suffix     string   `doc:"JR, SR, II, III and so on."`
	identifiers
}

type company struct {
	_              struct{} `table:"companies" unique:"company_id" doc:"One row per distinct company record in the filings. See master_companies for real companies."`
	CompanyID      table.ID `doc:"A hash of the other columns."`
	NormalizedName string   `doc:"Normalised name, with its legal form."`
	LegalForm      string   `doc:"The legal form in one spelling, such as LLC."`
	identifiers
	LEI string `doc:"The LEI that the filing gives, if its check digits hold."`
}

type address struct {
	_              struct{} `table:"addresses" unique:"address_id" doc:"One row per distinct normalised address."`
	AddressID      table.ID `doc:"A hash of the other columns."`
	Street1        string   `doc:"First street line."`
	Street2        string   `doc:"Second street line."`
	City           string   `doc:"City."`
	StateOrCountry string   `doc:"EDGAR place code: CA is California, X0 the United Kingdom."`
	PostalCode     string   `doc:"Postal code; five digits in the US."`
}

type phone struct {
	_       struct{} `table:"phones" unique:"phone_id" doc:"One row per distinct phone number."`
	PhoneID table.ID `doc:"A hash of the number."`
	Number  string   `doc:"The number in E.164 form."`
}

// DirectoryTables returns the tables of persons, companies, addresses and phones.
func DirectoryTables() []*table.Schema {
	return []*table.Schema{table.Of[person](), table.Of[company](), table.Of[address](), table.Of[phone]()}
}

// Directory gives parties, addresses and phones their IDs, and adds each to a batch once.
type Directory struct {
	out   *table.Batch
	added map[table.ID]struct{}
	fresh []table.ID // those added since save

	// The parties of a filing mostly share one address.
	lastAddress   normalize.Address
	lastAddressID table.ID
}

// NewDirectory returns a Directory that adds its rows to out.
func NewDirectory(out *table.Batch) *Directory {
	return &Directory{out: out, added: map[table.ID]struct{}{}}
}

// Reset must follow each reset of the batch.
func (d *Directory) Reset() {
	clear(d.added)
	*d = Directory{out: d.out, added: d.added}
}

// save and restore go with the batch's own.
func (d *Directory) save() { d.fresh = d.fresh[:0] }

func (d *Directory) restore() {
	for _, id := range d.fresh {
		delete(d.added, id)
	}
	*d = Directory{out: d.out, added: d.added}
}

// Address returns the ID of an address as filed, or zero if it says nothing.
func (d *Directory) Address(filed normalize.Address) table.ID {
	if filed == (normalize.Address{}) {
		return 0
	}
	if filed != d.lastAddress {
		d.lastAddress, d.lastAddressID = filed, d.address(filed.Normalize())
	}
	return d.lastAddressID
}

func (d *Directory) address(a normalize.Address) table.ID {
	if a == (normalize.Address{}) {
		return 0
	}
	id := hashID("address", a.Street1, a.Street2, a.City, a.Place, a.PostalCode)
	return addOnce(d, id, address{
		AddressID: id, Street1: a.Street1, Street2: a.Street2, City: a.City, StateOrCountry: a.Place, PostalCode: a.PostalCode,
	})
}

// Phone returns the ID of a number as filed from the given place, or zero if there is none.
func (d *Directory) Phone(filed, place string) (table.ID, error) {
	number, err := normalize.Phone(filed, place)
	if number == "" {
		return 0, err
	}
	id := hashID("phone", number)
	return addOnce(d, id, phone{PhoneID: id, Number: number}), nil
}

func (d *Directory) party(p *party, filer table.ID) (personID, companyID table.ID) {
	ids := identifiers{CIK: p.cik, CRD: p.crd}
	if p.cik == 0 {
		ids.FilerCIK = filer
	}
	cik, scope, crd := digits(ids.CIK), digits(ids.FilerCIK), digits(ids.CRD)

	if n := p.name.person; p.name.isPerson {
		id := hashID("person", n.First, n.Middle, n.Last, n.Suffix, cik, scope, crd)
		return addOnce(d, id, person{
			PersonID: id, FirstName: n.First, MiddleName: n.Middle, LastName: n.Last, Suffix: n.Suffix, identifiers: ids,
		}), 0
	}
	n, lei := normalize.CompanyName(p.name.asFiled), ""
	if normalize.ValidLEI(p.lei) {
		lei = p.lei
	}
	id := hashID("company", n.Name, n.LegalForm, cik, scope, crd, lei)
	return 0, addOnce(d, id, company{CompanyID: id, NormalizedName: n.Name, LegalForm: n.LegalForm, identifiers: ids, LEI: lei})
}

func addOnce[T any](d *Directory, id table.ID, row T) table.ID {
	if _, ok := d.added[id]; !ok {
		d.added[id], d.fresh = struct{}{}, append(d.fresh, id)
		table.Append(d.out, row)
	}
	return id
}

func hashID(parts ...string) table.ID { return table.ID(normalize.Hash(parts...)) }

func digits(id table.ID) string { return strconv.FormatInt(int64(id), 10) }
