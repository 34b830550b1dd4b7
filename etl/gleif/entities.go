package gleif

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
)

// edgarAuthority is EDGAR in GLEIF's list of registration authorities.
const edgarAuthority = "RA000665"

// entity is a row of gleif_entities, with what sql/gleif/store.sql makes its sites from.
type entity struct {
	schema.GLEIFRecord
	HQLines    siteLines `col:"site_hq_"`
	LegalLines siteLines `col:"site_legal_"`
}

type siteLines struct{ Street1, Street2, City, PostalCode string }

// entityColumns are where a Level 1 file has what the warehouse keeps.
type entityColumns struct {
	lei, name, jurisdiction, category, legalForm, status, registration, updated, successor column

	hq, legal   addressColumns
	otherNames  []typedColumn
	authorities []typedColumn
}

type typedColumn struct{ value, kind column }

type addressColumns struct {
	first, number, city, region, country, postalCode column
	more                                             []column
}

func entityReader(r *reader, publishedAt time.Time) func(*table.Batch) {
	c := entityColumns{
		lei: r.require("LEI"), name: r.require("Entity.LegalName"),
		jurisdiction: r.column("Entity.LegalJurisdiction"), category: r.column("Entity.EntityCategory"),
		legalForm: r.column("Entity.LegalForm.EntityLegalFormCode"), status: r.column("Entity.EntityStatus"),
		registration: r.column("Registration.RegistrationStatus"), updated: r.column("Registration.LastUpdateDate"),
		successor: max(r.column("Entity.SuccessorEntity.1.SuccessorLEI"), r.column("Entity.SuccessorEntity.SuccessorLEI")),
		hq:        findAddress(r, "Entity.HeadquartersAddress."), legal: findAddress(r, "Entity.LegalAddress."),
		authorities: []typedColumn{
			findAuthority(r, "Entity.RegistrationAuthority.RegistrationAuthority"),
			findAuthority(r, "Registration.ValidationAuthority.ValidationAuthority"),
		},
	}
	for slot := 1; slot <= slots; slot++ {
		for _, name := range []string{"Entity.OtherEntityNames.OtherEntityName.", "Entity.TransliteratedOtherEntityNames.TransliteratedOtherEntityName."} {
			name += strconv.Itoa(slot)
			c.otherNames = append(c.otherNames, typedColumn{r.column(name), r.column(name + ".type")})
		}
		other := fmt.Sprintf("Registration.OtherValidationAuthorities.OtherValidationAuthority.%d.ValidationAuthority", slot)
		c.authorities = append(c.authorities, findAuthority(r, other))
	}
	return func(out *table.Batch) { table.Append(out, c.read(r, publishedAt)) }
}

// slots is how many columns the CSV files give to whatever repeats.
const slots = 5

func findAuthority(r *reader, prefix string) typedColumn {
	return typedColumn{r.column(prefix + "EntityID"), r.column(prefix + "ID")}
}

func findAddress(r *reader, prefix string) addressColumns {
	c := addressColumns{
		first: r.column(prefix + "FirstAddressLine"), number: r.column(prefix + "AddressNumber"), city: r.column(prefix + "City"),
		region: r.column(prefix + "Region"), country: r.column(prefix + "Country"), postalCode: r.column(prefix + "PostalCode"),
	}
	for _, line := range []string{"1", "2", "3"} {
		c.more = append(c.more, r.column(prefix+"AdditionalAddressLine."+line))
	}
	return c
}

func (c *entityColumns) read(r *reader, publishedAt time.Time) (e entity) {
	e.GLEIFRecord = schema.GLEIFRecord{
		LEI: r.lei(c.lei), Name: r.text(c.name), Jurisdiction: r.code(c.jurisdiction), Category: r.code(c.category),
		LegalFormCode: r.code(c.legalForm), EntityStatus: r.code(c.status), RegistrationStatus: r.code(c.registration),
		SuccessorLEI: r.code(c.successor), UpdatedAt: r.time(c.updated), HQ: c.hq.read(r), Legal: c.legal.read(r),
	}
	e.NormalizedName = normalize.CompanyName(e.Name).Name
	c.readOtherNames(r, &e.GLEIFRecord)
	c.readEDGARID(r, &e.GLEIFRecord)
	e.JurisdictionPlace, e.HQPlace = normalize.PlaceOfISO(e.Jurisdiction), place(e.HQ)
	if e.HQLines = lines(e.HQ); e.Legal == e.HQ {
		e.LegalLines = e.HQLines
	} else {
		e.LegalLines = lines(e.Legal)
	}
	e.RecordID, e.PublishedAt = table.ID(normalize.Hash("lei", e.LEI)), publishedAt
	return e
}

func (c *entityColumns) readOtherNames(r *reader, e *schema.GLEIFRecord) {
	for _, other := range c.otherNames {
		name := r.text(other.value)
		if name == "" {
			continue
		}
		e.OtherNames = append(e.OtherNames, name)
		list := &e.NormalizedOtherNames
		if r.code(other.kind) == "TRADING_OR_OPERATING_NAME" {
			list = &e.NormalizedTradingNames
		}
		if name = normalize.CompanyName(name).Name; name != "" && name != e.NormalizedName && !slices.Contains(*list, name) {
			*list = append(*list, name)
		}
	}
}

// readEDGARID takes a CIK, padded or not, or a fund series. Some records give a file number instead.
func (c *entityColumns) readEDGARID(r *reader, e *schema.GLEIFRecord) {
	for _, authority := range c.authorities {
		if r.code(authority.kind) != edgarAuthority {
			continue
		}
		id := r.code(authority.value)
		digits, isSeries := strings.CutPrefix(id, "S")
		if number, err := strconv.ParseUint(digits, 10, 32); err != nil {
			continue
		} else if isSeries {
			e.SeriesID = cmp.Or(e.SeriesID, id)
		} else {
			e.CIK = cmp.Or(e.CIK, table.ID(number))
		}
	}
}

func (c *addressColumns) read(r *reader) schema.GLEIFAddress {
	a := schema.GLEIFAddress{
		Street1: r.text(c.first), City: r.text(c.city), Region: r.code(c.region), Country: r.code(c.country), PostalCode: r.text(c.postalCode),
	}
	if number := r.text(c.number); !strings.Contains(a.Street1, number) {
		a.Street1 = number + " " + a.Street1
	}
	for _, more := range c.more {
		if line := r.text(more); line != "" {
			a.Street2 = strings.TrimPrefix(a.Street2+", "+line, ", ")
		}
	}
	return a
}

func place(a schema.GLEIFAddress) string { return normalize.PlaceOfISO(cmp.Or(a.Region, a.Country)) }

func lines(a schema.GLEIFAddress) siteLines {
	n := normalize.Address{Street1: a.Street1, Street2: a.Street2, City: a.City, Place: place(a), PostalCode: a.PostalCode}.Normalize()
	return siteLines{n.Street1, n.Street2, n.City, n.PostalCode}
}
