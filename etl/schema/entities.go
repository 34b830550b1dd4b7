package schema

import "edgaretl/etl/table"

var entityTables = []*table.Schema{
	table.Of[Entity](), table.Of[Ticker](), table.Of[FormerName](), table.Of[SICCode](), table.Of[SubmissionsPage](),
}

// Entity is a filer as its submissions file describes it.
type Entity struct {
	_                    struct{}   `table:"entities" doc:"One row per CIK whose submissions are loaded: a company, a fund or a person, as EDGAR knows it now."`
	CIK                  table.ID   `doc:"The filer's Central Index Key."`
	Name                 string     `doc:"Its name; a person's reads LAST FIRST MIDDLE."`
	IsPerson             bool       `doc:"It has no industry code, ticker or word that marks a company."`
	FirstName            string     `doc:"A person's normalised first name."`
	MiddleName           string     `doc:"A person's normalised middle names."`
	LastName             string     `doc:"A person's normalised last name."`
	Suffix               string     `doc:"A person's JR, SR, II and so on."`
	NormalizedName       string     `doc:"The name normalised as a company's, with its legal form."`
	EntityType           string     `doc:"operating, investment or other."`
	SIC                  string     `doc:"Its industry code in sic_codes."`
	Office               string     `doc:"The SEC office that reviews its filings."`
	Category             string     `doc:"Its filer category, such as Large accelerated filer."`
	EIN                  string     `doc:"Its tax number."`
	LEI                  string     `doc:"Its LEI, if one is given and its check digits hold."`
	FiscalYearEnd        string     `doc:"As MMDD."`
	StateOfIncorporation string     `doc:"EDGAR place code."`
	Website              string     `doc:"Its website."`
	Phone                string     `doc:"Its phone number, as given."`
	PhoneID              table.ID   `doc:"The row in phones; NULL if the number cannot be read."`
	BusinessAddressID    table.ID   `doc:"The row in addresses."`
	MailingAddressID     table.ID   `doc:"The row in addresses."`
	LastFilingDate       table.Date `doc:"The date of the newest filing in its submissions."`
}

// Ticker is a symbol under which an entity trades.
type Ticker struct {
	_        struct{} `table:"entity_tickers" doc:"One row per CIK and current ticker. See identifiers for past ones."`
	CIK      table.ID `doc:"The filer."`
	Position int64    `doc:"The ticker's place in EDGAR's list, from 1."`
	Ticker   string   `doc:"The symbol."`
	Exchange string   `doc:"Where it trades."`
}

// FormerName is a name that an entity has had.
type FormerName struct {
	_              struct{}   `table:"entity_former_names" doc:"One row per former name of a CIK. Their periods can overlap."`
	CIK            table.ID   `doc:"The filer."`
	Name           string     `doc:"The former name."`
	NormalizedName string     `doc:"That name normalised as a company's, with its legal form."`
	StartDate      table.Date `doc:"When it was first used."`
	EndDate        table.Date `doc:"When it was last used."`
}

// SICCode is an industry.
type SICCode struct {
	_           struct{} `table:"sic_codes" unique:"sic" doc:"One row per Standard Industrial Classification code that a loaded entity has."`
	SIC         string   `doc:"The code."`
	Description string   `doc:"The industry."`
}

// SubmissionsPage is an overflow page that is loaded.
type SubmissionsPage struct {
	_         struct{} `table:"submissions_pages" doc:"One row per loaded page of a CIK's older filings. A page is fetched again only when its listing changes."`
	CIK       table.ID `doc:"The filer."`
	FileName  string   `doc:"The page's file name."`
	Filings   int64    `doc:"How many filings it was listed with."`
	FirstDate string   `doc:"The date of its oldest filing, as listed."`
	LastDate  string   `doc:"The date of its newest filing, as listed."`
}
