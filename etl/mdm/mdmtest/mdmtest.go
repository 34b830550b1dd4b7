// Package mdmtest makes mastering's inputs without writing filings: the rows that
// the parsers would give, and GLEIF files. Tests and benchmarks share it.
package mdmtest

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"os"
	"strconv"
	"strings"

	"edgaretl/etl/forms"
	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Mention is a party as a filing names it. A person's name is first name first, unless there is a CIK.
type Mention struct {
	Filing, Position int64 // the filing's number gives its accession number
	Date             table.Date
	Subject, Filer   table.ID // the filer is the subject unless given

	Person, Company string // one of the two
	CIK, CRD        table.ID
	LEI             string
	Jurisdiction    string
	Address         normalize.Address
	Phone           string
}

// Accession returns the accession number of a numbered filing.
func Accession(filing int64) string {
	return fmt.Sprintf("%010d-24-%06d", 9900000+filing/1_000_000, filing%1_000_000)
}

// Filer is a CIK as its submissions file describes it.
type Filer struct {
	CIK          table.ID
	Name         string
	IsPerson     bool
	FormerNames  []string
	LEI          string
	Jurisdiction string
	Address      normalize.Address
}

// These have the layouts of package forms' own tables, which appending checks.
type (
	role struct {
		_                                              struct{} `table:"roles"`
		AccessionNumber                                string
		FilingDate                                     table.Date
		Position                                       int64
		RelationName                                   string
		SourcePosition                                 int64
		Name                                           string
		CIK, PersonID, CompanyID, SubjectCIK, FilerCIK table.ID
		Titles                                         []string
		Jurisdiction                                   string
		AddressID, PhoneID                             table.ID
	}
	person struct {
		_        struct{} `table:"persons" unique:"person_id"`
		PersonID table.ID
		normalize.Person
		CIK, FilerCIK, CRD table.ID
	}
	company struct {
		_         struct{} `table:"companies" unique:"company_id"`
		CompanyID table.ID
		normalize.Company
		CIK, FilerCIK, CRD table.ID
		LEI                string
	}
)

// Rows collects EDGAR's side.
type Rows struct {
	batch     table.Batch
	filers    table.Batch
	directory *forms.Directory
	added     map[table.ID]bool
}

// NewRows returns an empty collection.
func NewRows() *Rows {
	r := &Rows{added: map[table.ID]bool{}}
	r.directory = forms.NewDirectory(&r.batch)
	return r
}

// Mention adds a row of roles, and its party, address and phone.
func (r *Rows) Mention(m Mention) {
	row := role{
		AccessionNumber: Accession(m.Filing), FilingDate: m.Date, Position: m.Position, RelationName: "test:party", Name: m.Person + m.Company,
		CIK: m.CIK, SubjectCIK: m.Subject, FilerCIK: m.Filer, Jurisdiction: m.Jurisdiction, AddressID: r.directory.Address(m.Address),
	}
	row.PhoneID, _ = r.directory.Phone(m.Phone, "") // as in a filing, a bad number is none
	if row.FilerCIK == 0 {
		row.FilerCIK = m.Subject
	}
	scope, readName := row.FilerCIK, normalize.PersonFromText
	if m.CIK != 0 {
		scope, readName = 0, normalize.PersonFromEDGAR
	}
	if m.Person != "" {
		p := person{Person: readName(m.Person), CIK: m.CIK, FilerCIK: scope, CRD: m.CRD}
		p.PersonID = hash("person", p)
		row.PersonID = addOnce(r, p.PersonID, p)
	} else {
		c := company{Company: normalize.CompanyName(m.Company), CIK: m.CIK, FilerCIK: scope, CRD: m.CRD, LEI: m.LEI}
		c.CompanyID = hash("company", c)
		row.CompanyID = addOnce(r, c.CompanyID, c)
	}
	table.Append(&r.batch, row)
}

func hash(kind string, row any) table.ID { return table.ID(normalize.Hash(kind, fmt.Sprint(row))) }

func addOnce[T any](r *Rows, id table.ID, row T) table.ID {
	if !r.added[id] {
		r.added[id] = true
		table.Append(&r.batch, row)
	}
	return id
}

// Filer adds a row of entities, and its former names.
func (r *Rows) Filer(f Filer) {
	e := schema.Entity{
		CIK: f.CIK, Name: f.Name, IsPerson: f.IsPerson, NormalizedName: normalize.CompanyName(f.Name).Name, LEI: f.LEI,
		StateOfIncorporation: f.Jurisdiction, BusinessAddressID: r.directory.Address(f.Address),
	}
	if f.IsPerson {
		name := normalize.PersonFromEDGAR(f.Name)
		e.FirstName, e.MiddleName, e.LastName, e.Suffix = name.First, name.Middle, name.Last, name.Suffix
	}
	table.Append(&r.filers, e)
	for _, name := range f.FormerNames {
		table.Append(&r.filers, schema.FormerName{CIK: f.CIK, Name: name, NormalizedName: normalize.CompanyName(name).Name})
	}
}

// Bytes returns about how much memory the rows take.
func (r *Rows) Bytes() int { return r.batch.Bytes() + r.filers.Bytes() }

// Flush adds the rows to a warehouse, and forgets them.
func (r *Rows) Flush(ctx context.Context, w *warehouse.Warehouse) error {
	err := w.Write(ctx, func(tx *warehouse.Tx) error {
		filers, formerNames := r.filers.Record(table.Of[schema.Entity]()), r.filers.Record(table.Of[schema.FormerName]())
		return cmp.Or(
			tx.Append(ctx, r.batch.Records()...), tx.Stage(ctx, "added_filers", filers),
			tx.Replace(ctx, filers, "cik", "added_filers"), tx.Replace(ctx, formerNames, "cik", "added_filers"),
		)
	})
	r.batch.Reset()
	r.filers.Reset()
	r.directory.Reset()
	clear(r.added)
	return err
}

// LEI returns a fictional LEI whose check digits hold.
func LEI(number int64) string {
	stem := fmt.Sprintf("9900%014d", number)
	digits, _ := new(big.Int).SetString(stem+"00", 10)
	return fmt.Sprintf("%s%02d", stem, 98-digits.Mod(digits, big.NewInt(97)).Int64())
}

// Registered is a record of GLEIF's. Its places are ISO codes.
type Registered struct {
	LEI, Name    string
	FormerNames  []string // up to four
	TradingName  string
	Jurisdiction string
	Status       string // of the registration
	CIK          table.ID
	HQ, Legal    normalize.Address
}

// WriteGLEIF writes records as a Level 1 file.
func WriteGLEIF(path string, records iter.Seq[Registered]) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(writeGLEIF(file, records), file.Close())
}

func writeGLEIF(to io.Writer, records iter.Seq[Registered]) error {
	const otherName, formerNames = "Entity.OtherEntityNames.OtherEntityName.", 4
	header := []string{
		"LEI", "Entity.LegalName", "Entity.LegalJurisdiction", "Registration.RegistrationStatus",
		"Entity.RegistrationAuthority.RegistrationAuthorityID", "Entity.RegistrationAuthority.RegistrationAuthorityEntityID",
		otherName + "1", otherName + "2", otherName + "3", otherName + "4", otherName + "5", otherName + "5.type",
	}
	for _, address := range []string{"Entity.HeadquartersAddress.", "Entity.LegalAddress."} {
		for _, part := range []string{"FirstAddressLine", "AdditionalAddressLine.1", "City", "Region", "Country", "PostalCode"} {
			header = append(header, address+part)
		}
	}
	out := csv.NewWriter(to)
	_ = out.Write(header) // Error reports it
	for r := range records {
		row := []string{r.LEI, r.Name, r.Jurisdiction, r.Status, "", ""}
		if r.CIK != 0 {
			row[4], row[5] = "RA000665", strconv.FormatInt(int64(r.CIK), 10)
		}
		var former [formerNames]string
		copy(former[:], r.FormerNames)
		row = append(append(row, former[:]...), r.TradingName, "TRADING_OR_OPERATING_NAME")
		for _, a := range []normalize.Address{r.HQ, r.Legal} {
			country, _, isRegion := strings.Cut(a.Place, "-")
			if !isRegion {
				a.Place = ""
			}
			row = append(row, a.Street1, a.Street2, a.City, a.Place, country, a.PostalCode)
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}
