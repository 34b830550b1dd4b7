package forms

import (
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Every form table embeds one of these keys, which the parser fills in.
// Rows are keyed by position, never by value: equal lines all count.

// Filed is the key of a table with one row per filing.
type Filed struct {
	AccessionNumber string     `doc:"The filing's accession number, with dashes."`
	FilingDate      table.Date `doc:"The filing's date on EDGAR."`
}

// Line is the key of a table with many rows per filing.
type Line struct {
	Filed
	Position int64 `doc:"The row's place among the filing's rows in this table, from 1, in document order."`
}

// Subline is the key of a table whose rows belong to a Line.
type Subline struct {
	Line
	ParentPosition int64 `doc:"The position of the row that this one belongs to."`
}

type keyed interface {
	setKey(filing Filed, at *xmlbind.Row)
}

func (k *Filed) setKey(filing Filed, _ *xmlbind.Row) { *k = filing }

func (k *Line) setKey(filing Filed, at *xmlbind.Row) { *k = Line{filing, at.Position} }

func (k *Subline) setKey(filing Filed, at *xmlbind.Row) {
	*k = Subline{Line{filing, at.Position}, at.Parent.Position}
}
