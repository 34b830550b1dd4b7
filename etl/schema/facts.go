package schema

import "edgaretl/etl/table"

var factTables = []*table.Schema{
	table.Of[Fact](), table.Of[RejectedFact](), table.Of[Concept](), table.Of[FactsFile](), table.Of[FactsCheck](),
}

// FactKey is what a series of facts is about.
type FactKey struct {
	CIK      table.ID `doc:"The company."`
	Taxonomy string   `doc:"The concept's taxonomy, such as us-gaap, ifrs-full or dei."`
	Concept  string   `doc:"What is measured, such as Assets. See concepts."`
	Unit     string   `doc:"The unit, such as USD, shares or USD/shares."`
}

// Fact is a number in a filing's XBRL.
type Fact struct {
	_ struct{} `table:"company_facts" doc:"One row per XBRL fact as reported in one filing. Later filings report a period again, so never sum these: see fundamentals and facts_asof."`
	FactKey
	StartDate       table.Date      `doc:"The first day of the period; NULL for a balance at end_date."`
	EndDate         table.Date      `doc:"The last day of the period."`
	Value           table.Decimal12 `doc:"The number, exactly. NULL if it is in rejected_facts."`
	AccessionNumber string          `doc:"The filing that reports it."`
	Form            string          `doc:"That filing's form type."`
	FilingDate      table.Date      `doc:"That filing's date on EDGAR."`
	FiscalYear      table.Int       `doc:"The fiscal year of the filing, not of the fact."`
	FiscalPeriod    string          `doc:"The fiscal period of the filing, not of the fact, such as FY or Q1."`
	Frame           string          `doc:"The calendar period, such as CY2023Q4I, for which the SEC takes this fact as the company's."`
}

// RejectedFact is a value of a fact that its column could not take.
type RejectedFact struct {
	_ struct{} `table:"rejected_facts" doc:"One row per value of an XBRL fact that its column could not take. The fact is in company_facts, with NULL there."`
	FactKey
	AccessionNumber string     `doc:"The filing that reports it."`
	EndDate         table.Date `doc:"The last day of the fact's period."`
	ColumnName      string     `doc:"The column that it was meant for."`
	Text            string     `doc:"The value as given."`
	Reason          string     `doc:"Why it could not be read."`
}

// Concept is an element of an XBRL taxonomy.
type Concept struct {
	_           struct{} `table:"concepts" unique:"name" doc:"One row per XBRL concept that a loaded company has reported."`
	Name        string   `doc:"The taxonomy and the concept, such as us-gaap:Assets."`
	Taxonomy    string   `doc:"The taxonomy."`
	Concept     string   `doc:"The concept."`
	Label       string   `doc:"Its name in words."`
	Description string   `doc:"Its definition."`
}

// FactsFile is a company's file of facts that is loaded.
type FactsFile struct {
	_              struct{}   `table:"facts_files" doc:"One row per company whose XBRL facts are loaded."`
	CIK            table.ID   `doc:"The company."`
	Name           string     `doc:"Its name in the file."`
	Facts          int64      `doc:"How many facts the file has."`
	LastFilingDate table.Date `doc:"The date of the newest filing that they come from. An older file never replaces a newer one."`
	SHA256         string     `doc:"The hash of the file's bytes."`
}

// FactsCheck says when a company's facts are due again.
type FactsCheck struct {
	_           struct{} `table:"facts_checks" doc:"One row per company whose facts have been asked for, also if it has none."`
	CIK         table.ID `doc:"The company."`
	XBRLFilings int64    `doc:"How many of its filings were known to have XBRL then. One more makes it due."`
}
