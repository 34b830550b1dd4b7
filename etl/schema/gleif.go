package schema

import (
	"time"

	"edgaretl/etl/table"
)

var gleifTables = []*table.Schema{table.Of[GLEIFEntity](), table.Of[GLEIFRelationship]()}

// GLEIFVersion tells one copy of a GLEIF record from another.
type GLEIFVersion struct {
	RecordID    table.ID  `doc:"A hash of the record's key."`
	RowHash     int64     `doc:"A hash of its values."`
	PublishedAt time.Time `doc:"The publication that it was last loaded from; NULL if the file's name did not say."`
}

// GLEIFAddress is one of an entity's two addresses.
type GLEIFAddress struct {
	Street1    string `doc:"First line."`
	Street2    string `doc:"Further lines."`
	City       string `doc:"City."`
	Region     string `doc:"ISO 3166-2 region."`
	Country    string `doc:"ISO 3166-1 country."`
	PostalCode string `doc:"Postal code."`
}

// GLEIFEntity is a Level 1 record.
type GLEIFEntity struct {
	_ struct{} `table:"gleif_entities" doc:"One row per LEI in GLEIF's register, whether or not it appears in EDGAR."`
	GLEIFRecord
	HQSite    string `doc:"The headquarters' street and postal code, as mastering compares them."`
	LegalSite string `doc:"The same for the legal address."`
}

// GLEIFRecord is what is read from a row of a Level 1 file.
type GLEIFRecord struct {
	LEI                string       `doc:"The Legal Entity Identifier."`
	Name               string       `doc:"The legal name."`
	OtherNames         []string     `doc:"Previous, translated, transliterated and trading names."`
	Jurisdiction       string       `doc:"Where it is formed: an ISO country or region, such as US-DE."`
	Category           string       `doc:"GENERAL, FUND, BRANCH and so on."`
	LegalFormCode      string       `doc:"Its ISO 20275 legal form."`
	EntityStatus       string       `doc:"ACTIVE or INACTIVE."`
	RegistrationStatus string       `doc:"ISSUED, LAPSED, RETIRED and so on. Mastering does not match a DUPLICATE or ANNULLED record."`
	SuccessorLEI       string       `doc:"The entity that continues or replaces it."`
	CIK                table.ID     `doc:"Its CIK, where GLEIF names EDGAR as an authority for it."`
	SeriesID           string       `doc:"Its EDGAR fund series, likewise."`
	HQ                 GLEIFAddress `col:"hq_" doc:"Headquarters."`
	Legal              GLEIFAddress `col:"legal_" doc:"Legal address."`
	UpdatedAt          time.Time    `doc:"When its issuer last updated the record."`

	NormalizedName         string   `doc:"The legal name, normalised as EDGAR's are."`
	NormalizedOtherNames   []string `doc:"Its other legal names, past or translated, normalised."`
	NormalizedTradingNames []string `doc:"Its trading names, normalised."`
	JurisdictionPlace      string   `doc:"The jurisdiction as an EDGAR place code."`
	HQPlace                string   `doc:"The headquarters' state or country as an EDGAR place code."`
	GLEIFVersion
}

// GLEIFRelationship is a Level 2 record.
type GLEIFRelationship struct {
	_                  struct{}  `table:"gleif_relationships" doc:"One row per relationship between two LEIs, past ones included. See company_parents for those that hold."`
	LEI                string    `doc:"The child."`
	ParentLEI          string    `doc:"The parent, or a fund's manager, umbrella or master fund."`
	RelationshipType   string    `doc:"IS_DIRECTLY_CONSOLIDATED_BY, IS_ULTIMATELY_CONSOLIDATED_BY, IS_FUND-MANAGED_BY and so on."`
	RelationshipStatus string    `doc:"ACTIVE or INACTIVE."`
	RegistrationStatus string    `doc:"PUBLISHED, LAPSED, RETIRED and so on."`
	StartedAt          time.Time `doc:"When the relationship began."`
	EndedAt            time.Time `doc:"When it ended."`
	UpdatedAt          time.Time `doc:"When its issuer last updated the record."`
	DeletedAt          time.Time `doc:"When GLEIF removed the record, as a delta file reports."`
	GLEIFVersion
}
