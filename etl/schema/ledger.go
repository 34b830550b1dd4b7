package schema

import (
	"time"

	"edgaretl/etl/table"
)

var ledgerTables = []*table.Schema{
	table.Of[State](), table.Of[Run](), table.Of[FollowedForm](), table.Of[IndexFile](), table.Of[Filing](),
	table.Of[FilingParty](), table.Of[DeletedFiling](), table.Of[RawFile](), table.Of[Document](), table.Of[FetchFailure](),
}

// State is a fact about the warehouse itself.
type State struct {
	_     struct{} `table:"warehouse_state" doc:"One row per fact that edgaretl keeps about this warehouse, such as its format."`
	Name  string   `doc:"What the fact is."`
	Value string   `doc:"Its value."`
}

// Run is a command that has ended.
type Run struct {
	_          struct{}   `table:"runs" doc:"One row per finished command that could write. One that changed nothing appears with the next snapshot."`
	Command    string     `doc:"The subcommand."`
	StartedAt  time.Time  `doc:"When it started."`
	FinishedAt time.Time  `doc:"When it ended."`
	Error      string     `doc:"Why it stopped early."`
	Counters   table.JSON `doc:"Its summary, as --json prints it."`
}

// FollowedForm is where runs without --from begin for a form.
type FollowedForm struct {
	_         struct{}   `table:"followed_forms" unique:"form" doc:"One row per form type that runs without --from keep up with."`
	Form      string     `doc:"The form type."`
	StartDate table.Date `doc:"Everything that an index lists from this day on is fetched."`
}

// IndexFile is a master index that is loaded.
type IndexFile struct {
	_         struct{}   `table:"index_files" doc:"One row per daily or quarterly master index that is loaded."`
	Path      string     `doc:"Its path on EDGAR."`
	FirstDate table.Date `doc:"The first day that it covers."`
	LastDate  table.Date `doc:"The last day that it covers; the same, for a daily index."`
	Rows      int64      `doc:"How many rows it has."`
	SHA256    string     `doc:"The hash of its bytes."`
	ETag      string     `col:"etag" doc:"The server's name for that version."`
	IsSettled bool       `doc:"A daily index that was a week old when it was last read, and is not read again."`
}

// Filing is a filing known to exist.
type Filing struct {
	_               struct{}   `table:"filings" doc:"One row per filing known from an index, a submissions file or a stored document, fetched or not. See filing_parties for whose it is."`
	AccessionNumber string     `doc:"The filing's accession number, with dashes."`
	FilingDate      table.Date `doc:"The filing's date on EDGAR."`
	Form            string     `doc:"The form type; the first in alphabetical order, if its parties list several."`
	ListedOn        table.Date `doc:"The day of the latest index that lists it, which is after filing_date for a late release. NULL if no loaded index does."`
	FilingDetails
}

// FilingDetails are what only a submissions file says of a filing.
type FilingDetails struct {
	ReportDate      table.Date `doc:"The period or event date. Like the columns after it, NULL until a party's submissions are loaded."`
	Items           string     `doc:"The items that it reports, separated by commas."`
	PrimaryDocument string     `doc:"The file name of its main document."`
	Description     string     `doc:"The filer's description of that document."`
	Bytes           table.Int  `doc:"The size of the whole submission."`
	IsXBRL          table.Bool `doc:"It has XBRL data."`
	IsInlineXBRL    table.Bool `doc:"That data is inline."`
}

// FilingParty is a CIK under which a filing is listed.
type FilingParty struct {
	_                  struct{}   `table:"filing_parties" doc:"One row per filing and CIK that EDGAR lists it under. A Form 4 has a row for the issuer and for each owner."`
	AccessionNumber    string     `doc:"The filing's accession number, with dashes."`
	FilingDate         table.Date `doc:"The filing's date on EDGAR."`
	CIK                table.ID   `doc:"The party."`
	Form               string     `doc:"The form type under which this party lists it."`
	OtherForm          string     `doc:"A second form type under which it does, as when a tender offer also amends a 13D."`
	FileNumber         string     `doc:"The party's file number for it, from its submissions."`
	SubmissionsChecked bool       `doc:"The party's submissions have been loaded since the filing was listed."`
}

// DeletedFiling is a filing that the SEC withdrew from EDGAR.
type DeletedFiling struct {
	_               struct{}   `table:"deleted_filings" unique:"accession_number" doc:"One row per filing that the SEC has removed from EDGAR. It has no parsed rows and is not fetched again."`
	AccessionNumber string     `doc:"The filing's accession number, with dashes."`
	DeletedOn       table.Date `doc:"The day of the SEC's notice."`
}

// RawFile is a file of the raw store.
type RawFile struct {
	_         struct{} `table:"raw_files" doc:"One row per Parquet file in the raw store."`
	RawFile   string   `doc:"Its path under raw/."`
	Documents int64    `doc:"How many rows it has, replaced copies included."`
}

// Document is where a filing's newest copy is stored.
type Document struct {
	_               struct{}   `table:"documents" doc:"One row per stored filing: its newest copy in the raw store."`
	AccessionNumber string     `doc:"The filing's accession number, with dashes."`
	FilingDate      table.Date `doc:"The filing's date on EDGAR."`
	Form            string     `doc:"The form type."`
	CIK             table.ID   `doc:"A party under which EDGAR lists it."`
	URL             string     `doc:"Where it came from."`
	SHA256          string     `doc:"The hash of its bytes, in hexadecimal."`
	Bytes           int64      `doc:"Its size."`
	FetchedAt       time.Time  `doc:"When it was fetched or imported."`
	RawFile         string     `doc:"The file under raw/ that holds it."`
	RawRow          int64      `doc:"Its row in that file, from 0."`
}

// FetchFailure is a download that did not succeed.
type FetchFailure struct {
	_               struct{}  `table:"fetch_failures" doc:"One row per filing, or CIK's submissions, whose latest download failed."`
	AccessionNumber string    `doc:"The filing; NULL for a CIK's submissions."`
	CIK             table.ID  `doc:"The CIK whose submissions failed; NULL for a filing."`
	Error           string    `doc:"The cause."`
	IsPermanent     bool      `doc:"The source says that there is no such file, or it is over the size limit."`
	Attempts        int64     `doc:"How many runs have tried."`
	FailedAt        time.Time `doc:"When the latest did."`
}
