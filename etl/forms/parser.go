package forms

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Document is a stored filing: a complete submission, or the form's XML alone.
type Document struct {
	Filed
	Form string
	CIK  table.ID // a party under which EDGAR lists it
	Body []byte
}

// The statuses of a processed filing.
const (
	Parsed      = "parsed"
	Unsupported = "unsupported"
	Failed      = "failed"
)

var errOnlyAttachment = errors.New("the XML is an attachment without its form; the complete submission (.txt) has both")

// Outcome says how parsing a filing went.
type Outcome struct {
	_ struct{} `table:"processed_filings" doc:"One row per stored filing that a parser has seen."`
	Filed
	Form          string `doc:"The form type."`
	Family        string `doc:"The parser that read it."`
	ParserVersion int64  `doc:"That parser's version."`
	Status        string `doc:"parsed; unsupported, if it was filed without XML; or failed."`
	Error         string `doc:"Why it failed."`
}

// Parser parses filings into a batch. It is for one goroutine.
type Parser struct {
	filing  filing
	binders map[*Family]*xmlbind.Binder

	start, afterHeader table.Savepoint
}

// NewParser returns a Parser that adds its rows to out.
func NewParser(out *table.Batch) *Parser {
	return &Parser{filing: filing{out: out, directory: NewDirectory(out)}, binders: map[*Family]*xmlbind.Binder{}}
}

// Reset empties the batch, once its rows are stored.
func (p *Parser) Reset() {
	p.filing.out.Reset()
	p.filing.directory.Reset()
}

// Parse adds a filing's rows and its Outcome. A filing that fails leaves at most its header.
func (p *Parser) Parse(d Document) Outcome { return p.parse(d, nil) }

// Stream is Parse for a filing with too many rows to hold. As they fill a few
// megabytes, they are handed to take and leave the batch. If the filing then
// fails, those are the caller's to delete.
func (p *Parser) Stream(d Document, take func([]table.Record)) Outcome {
	const heldBytes = 8 << 20
	out := p.filing.out
	full := out.Bytes() + heldBytes
	return p.parse(d, func() {
		if out.Bytes() >= full {
			take(out.RecordsSince(&p.afterHeader))
			out.Restore(&p.afterHeader)
			full = out.Bytes() + heldBytes
		}
	})
}

func (p *Parser) parse(d Document, afterRow func()) Outcome {
	family := FamilyOf(d.Form)
	outcome := Outcome{Filed: d.Filed, Form: d.Form, Family: family.Name, ParserVersion: family.ParserVersion()}
	p.filing.begin(d, family)
	p.filing.afterRow = afterRow

	var err error
	if outcome.Status, err = p.read(d, family); err != nil {
		outcome.Status, outcome.Error = Failed, err.Error()
	}
	table.Append(p.filing.out, outcome)
	return outcome
}

func (p *Parser) read(d Document, family *Family) (status string, err error) {
	f := &p.filing
	f.out.Save(&p.start)
	f.directory.save()
	defer func() {
		// A fault that one document triggers must not stop every run that meets it.
		if fault := recover(); fault != nil {
			f.out.Restore(&p.start)
			f.directory.restore()
			status, err = "", fmt.Errorf("a fault in the parser: %v", fault)
		}
	}()

	documents := []sgml.Document{{Text: d.Body}}
	if sgml.Is(d.Body) {
		submission, err := sgml.Read(d.Body)
		if err != nil {
			return "", err
		}
		f.addHeader(&submission)
		f.headerParties = submission.Parties
		if documents = family.formDocuments(submission.Documents); len(documents) == 0 {
			f.addHeaderParties(&submission.Header)
			f.flushParties()
			if family == Other {
				return Parsed, nil
			}
			return Unsupported, nil
		}
	} else if family == Other {
		return Unsupported, nil
	}

	f.out.Save(&p.afterHeader)
	if err := p.bind(family, documents); err != nil {
		f.out.Restore(&p.afterHeader)
		return "", err
	}
	f.flushParties()
	return Parsed, nil
}

// formDocuments returns the XML that the family reads, attachments first, or
// nothing if the form itself is not XML.
func (f *Family) formDocuments(all []sgml.Document) []sgml.Document {
	form := slices.IndexFunc(all, func(d sgml.Document) bool { return d.IsXML && slices.Contains(f.Types, d.Type) })
	if form < 0 {
		return nil
	}
	var documents []sgml.Document
	for _, d := range all {
		if d.IsXML && slices.Contains(f.Attachments, d.Type) {
			documents = append(documents, d)
		}
	}
	return append(documents, all[form])
}

func (p *Parser) bind(family *Family, documents []sgml.Document) error {
	binder := p.binders[family]
	if binder == nil {
		binder = family.newBinder(&p.filing)
		p.binders[family] = binder
	}
	binder.Reset()
	for _, d := range documents {
		if err := binder.Bind(d.Text); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(d.FileName, "primary document"), err)
		}
	}
	if p.filing.root != reflect.TypeOf(family.Documents[0]) {
		return errOnlyAttachment
	}
	return nil
}
