// Package forms turns stored filings into rows. It has a file for each form
// family and one registry. Bytes go in and rows come out: it does no I/O.
package forms

import (
	"reflect"
	"slices"
	"strings"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Family is a group of form types that share a parser.
type Family struct {
	// Name is the family's folder in the raw store, and the prefix of its relation names.
	Name string
	// Version rises when the same document would give other rows; the family
	// is then parsed again from the raw store. A change of columns does so by itself.
	Version int
	// Types are EDGAR's form types, amendments and withdrawals included.
	Types []string
	// Fetch says which file of a filing is worth a request.
	Fetch Want
	// Documents has a zero struct for each XML root element, the form's own first. See package xmlbind.
	Documents []any
	// Attachments are the types of the documents to read besides the form's own. They are read first.
	Attachments []string
}

// Want is a file of a filing.
type Want int

const (
	// WholeSubmission is the .txt, whose header has the true acceptance time, file number and parties.
	WholeSubmission Want = iota
	// PrimaryDocument is the form's XML alone, for forms whose exhibits dwarf it.
	PrimaryDocument
)

// sharedVersion rises, as a family's Version does, when a change to the
// header, the binder or the normalisers would give any family other rows.
const sharedVersion = 0

// Other takes the forms that have no tables of their own. Only their header is read.
var Other = &Family{Name: "other", Version: 1}

// Families returns every family, Other last.
func Families() []*Family { return append(slices.Clone(registry), Other) }

// FamilyOf returns the family that parses a form type.
func FamilyOf(form string) *Family {
	for _, family := range registry {
		if slices.Contains(family.Types, form) {
			return family
		}
	}
	return Other
}

// StructuredTypes returns the form types that have tables of their own.
func StructuredTypes() []string {
	var types []string
	for _, family := range registry {
		types = append(types, family.Types...)
	}
	return types
}

// WithAmendments returns a form type with its amendments and withdrawals.
func WithAmendments(form string) []string {
	types := []string{form}
	if !strings.HasSuffix(form, "/A") {
		types = append(types, form+"/A")
	}
	for _, withdrawal := range []string{form + "-W", form + "/A-W"} {
		if FamilyOf(withdrawal) != Other {
			types = append(types, withdrawal)
		}
	}
	return types
}

// ParserVersion is the version that the family's rows are marked with.
func (f *Family) ParserVersion() int64 { return int64(f.Version + sharedVersion) }

// Tables returns the family's own tables.
func (f *Family) Tables() []*table.Schema { return f.newBinder(nil).Tables() }

// SharedTables returns the tables in which filings of every family have rows.
func SharedTables() []*table.Schema {
	return []*table.Schema{
		table.Of[Outcome](), table.Of[header](), table.Of[headerParty](), table.Of[listedDocument](),
		table.Of[role](), table.Of[rejectedValue](), table.Of[unmappedValue](),
	}
}

func (f *Family) newBinder(handler xmlbind.Handler) *xmlbind.Binder {
	roots := make([]reflect.Type, len(f.Documents))
	for i, document := range f.Documents {
		roots[i] = reflect.TypeOf(document)
	}
	return xmlbind.New(handler, roots...)
}
