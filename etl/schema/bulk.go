package schema

import "edgaretl/etl/table"

var bulkTables = []*table.Schema{table.Of[FeedDay](), table.Of[FeedNotice]()}

// FeedDay is a daily archive that a run has begun to read.
type FeedDay struct {
	_          struct{}   `table:"feed_days" doc:"One row per day whose Feed archive a run has begun to read."`
	Day        table.Date `doc:"The day on which its filings were released."`
	IsComplete bool       `doc:"It was read to its end, and all that was taken from it is stored."`
	Attempts   int64      `doc:"How many runs have begun it without completing it since."`
}

// FeedNotice is the Feed's word that the SEC has changed or removed a filing.
type FeedNotice struct {
	_               struct{}   `table:"feed_notices" unique:"sha256" doc:"One row per correction or deletion seen in the Feed, of any filing. A correction changes a header and never a text, so the stored filing stays as it was received."`
	AccessionNumber string     `doc:"The filing's accession number, with dashes."`
	NoticedOn       table.Date `doc:"The day of the notice."`
	IsDeletion      bool       `doc:"The whole filing was removed."`
	Form            string     `doc:"The form type, as corrected."`
	FilingDate      table.Date `doc:"The filing's date, as corrected."`
	Header          string     `doc:"The notice's SGML, with the parties as corrected."`
	SHA256          string     `doc:"The hash of its bytes, which are in the raw store under family=notices."`
}
