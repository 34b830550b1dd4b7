package forms

import (
	"reflect"

	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// filing is the filing being parsed. It receives the binder's rows.
type filing struct {
	Filed
	out       *table.Batch
	directory *Directory
	family    *Family

	listedCIK     table.ID     // a party under which EDGAR lists it
	filerCIK      table.ID     // for a form that gives its filer's CIK and no name
	headerParties []sgml.Party // none for bare XML
	parties       []namedParty

	at      *xmlbind.Row // the row being finished
	root    reflect.Type // of the last document read
	scratch any

	afterRow func() // if set, it is called as the XML yields rows
}

// scratch returns what a family's rows keep for later rows of the same filing.
// It starts as the zero T, and a family uses one T.
func scratch[T any](f *filing) *T {
	if f.scratch == nil {
		f.scratch = new(T)
	}
	return f.scratch.(*T)
}

// finisher is a row with something to do at its end tag, before it is stored:
// derive a column, or name a party. The rows inside it are finished by then.
type finisher interface{ finish(*filing) }

type rejectedValue struct {
	_ struct{} `table:"rejected_values" doc:"One row per filed value that its column could not take. The rest of the filing loaded."`
	Filed
	TableName  string `doc:"The table that it was meant for."`
	Position   int64  `doc:"The position of the row in that table; 1 where a filing has one row."`
	ColumnName string `doc:"The column that it was meant for."`
	Text       string `doc:"The value as filed."`
	Reason     string `doc:"Why it could not be read."`
}

type unmappedValue struct {
	_ struct{} `table:"unmapped_values" doc:"One row per value in a filing's XML that no column takes, as when the SEC adds an element."`
	Filed
	TableName string `doc:"The table of the innermost row around it."`
	Position  int64  `doc:"The position of that row; 1 where a filing has one row."`
	Path      string `doc:"The element or attribute, from the root."`
	Text      string `doc:"The value as filed."`
}

func (f *filing) begin(d Document, family *Family) {
	*f = filing{Filed: d.Filed, out: f.out, directory: f.directory, family: family, listedCIK: d.CIK, parties: f.parties[:0]}
}

// Row implements xmlbind.Handler.
func (f *filing) Row(r *xmlbind.Row) {
	if row, ok := r.Pointer.(keyed); ok {
		row.setKey(f.Filed, r)
	}
	if row, ok := r.Pointer.(finisher); ok {
		f.at = r
		row.finish(f)
	}
	if r.Parent == nil {
		f.root = r.Table.Type
	}
	if r.Table.Name != "" {
		f.out.AppendValue(r.Value)
		f.added()
	}
}

func (f *filing) added() {
	if f.afterRow != nil {
		f.afterRow()
	}
}

// Rejected implements xmlbind.Handler.
func (f *filing) Rejected(in *xmlbind.Row, column, text string, reason error) {
	table.Append(f.out, rejectedValue{
		Filed: f.Filed, TableName: in.Table.Name, Position: in.Position, ColumnName: column, Text: text, Reason: reason.Error(),
	})
}

// Unmapped implements xmlbind.Handler.
func (f *filing) Unmapped(in *xmlbind.Row, path, text string) {
	table.Append(f.out, unmappedValue{Filed: f.Filed, TableName: in.Table.Name, Position: in.Position, Path: path, Text: text})
	f.added()
}
