package etl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// DatedBySignature counts the imported filings whose filing date nothing gave, and that took their signature's.
const DatedBySignature Counter = "dated_by_signature"

// bareFile is a form's XML, or a 13F's information table, without the submission around it.
type bareFile struct {
	savedFile
	accession string
	isTable   bool
}

// knownFiling is what the warehouse has of an accession.
type knownFiling struct {
	edgar.IndexRow
	IsWhole bool // its complete submission is stored
}

func (im *importer) noteBareFile(f savedFile, kind edgar.Kind) step {
	accession := edgar.AccessionIn(f.name)
	if accession == "" {
		return failing(errors.New("the accession number is missing: XML does not hold it, so name the file or its folder after it, as in 0000320193-24-000123.xml"))
	}
	return func(context.Context) error {
		im.bare = append(im.bare, bareFile{f, accession, kind == edgar.InformationTableXML})
		return nil
	}
}

func (im *importer) addBareFiles(ctx context.Context) error {
	const filingsPerQuery = 50_000
	byAccession := map[string][]bareFile{}
	var accessions []string
	for _, f := range im.bare {
		if byAccession[f.accession] = append(byAccession[f.accession], f); len(byAccession[f.accession]) == 1 {
			accessions = append(accessions, f.accession)
		}
	}
	for some := range slices.Chunk(accessions, filingsPerQuery) {
		var filings []knownFiling
		err := im.warehouse.Log(ctx, func(tx *warehouse.Tx) (err error) {
			filings, err = warehouse.Select[knownFiling](ctx, tx, "import/known_filings.sql", warehouse.Args{"accessions": some})
			return err
		})
		for _, known := range filings {
			files := byAccession[known.AccessionNumber]
			if err = cmp.Or(err, ctx.Err()); err != nil {
				break
			} else if known.IsWhole {
				im.Counters.Add(Skipped, int64(len(files)))
			} else {
				err = im.skipIfBad(files[0].name, im.addBareFiling(known.IndexRow, files))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addBareFiling takes the first form among one accession's files, with any information tables.
func (im *importer) addBareFiling(known edgar.IndexRow, files []bareFile) error {
	var form *parquet.Document
	var tables [][]byte
	for _, f := range files {
		body, err := f.readXML()
		switch {
		case err != nil && f.isTable: // the form alone would pass for all that there is
			return badFile{fmt.Errorf("%s: %w", f.name, err)}
		case err != nil:
			_ = im.skipIfBad(f.name, badFile{err}) // it returns no badFile
		case f.isTable && !slices.ContainsFunc(tables, func(other []byte) bool { return slices.Equal(other, body) }):
			tables = append(tables, body)
		case f.isTable || form != nil:
			im.Counters.Add(Skipped, 1)
		default:
			form = &parquet.Document{Body: body, AccessionNumber: f.accession, URL: urlOf(f.name)}
		}
	}
	if form == nil && len(tables) > 0 {
		return badFile{errors.New("the 13F's cover is missing: put its XML under the same accession number, or import the complete submission")}
	} else if form == nil {
		return nil
	}

	clues := edgar.CluesIn(form.Body)
	if clues.Form != "" && forms.FamilyOf(clues.Form) == forms.Other {
		im.Counters.Add(Files, -1)
		im.passOver(strings.TrimPrefix(form.URL, importedURL), "form "+clues.Form+" has no tables, so only its complete submission is taken")
		return nil
	}
	if err := label(&form.Document, known, clues); err != nil {
		return badFile{err}
	}
	if known.FilingDate == 0 {
		im.Counters.Add(DatedBySignature, 1)
	}
	var parties []edgar.IndexRow
	for _, cik := range clues.CIKs {
		parties = append(parties, edgar.IndexRow{AccessionNumber: form.AccessionNumber, FilingDate: form.FilingDate, CIK: cik, Form: form.Form})
	}
	if len(tables) > 0 {
		form.Body = envelop(form, tables)
	}
	im.documents.add(form, parties...)
	return nil
}

var declaredEncoding = regexp.MustCompile(`^(\s*<\?xml[^>]*?)\s+encoding\s*=\s*["'][^>"']*["']`)

func (f bareFile) readXML() ([]byte, error) {
	saved, err := f.read()
	if err != nil {
		return nil, err
	}
	body := asText(saved)
	if len(body) != len(saved) { // the mark outranks the declaration, which an editor leaves as it was
		body = declaredEncoding.ReplaceAll(body, []byte("$1"))
	}
	return body, edgar.CheckXML(body)
}

// label gives a document its form, filer and date: from the ledger, or else from its own clues.
func label(d *schema.Document, known edgar.IndexRow, clues edgar.Clues) error {
	d.Form, d.CIK, d.FilingDate = cmp.Or(clues.Form, known.Form), known.CIK, known.FilingDate
	if d.CIK == 0 && len(clues.CIKs) > 0 {
		d.CIK = slices.Min(clues.CIKs)
	}
	// An accession number has the year in which it was issued, so this refuses a mistyped date.
	if year := d.AccessionNumber[11:13]; d.FilingDate == 0 && slices.ContainsFunc([]table.Date{0, 90}, func(daysLater table.Date) bool {
		return clues.SignedOn != 0 && (clues.SignedOn+daysLater).Time().Format("06") == year
	}) {
		d.FilingDate = clues.SignedOn
	}

	const remedy = "load the filer's submissions or that day's index first, or import the complete submission"
	switch {
	case d.Form == "":
		return errors.New("the form type is missing: the XML does not name it; " + remedy)
	case known.Form != "" && forms.FamilyOf(known.Form) != forms.FamilyOf(d.Form):
		return fmt.Errorf("it is a form %s, but its path names %s, which is a form %s", d.Form, d.AccessionNumber, known.Form)
	case d.CIK == 0:
		return errors.New("the filer is missing: the XML has no CIK; " + remedy)
	case d.FilingDate == 0:
		return errors.New("the filing date is missing: the XML has none, and no signature of its accession number's year; " + remedy)
	}
	return nil
}

// envelop joins a 13F's cover and tables as a submission does, since a filing is stored as one document.
func envelop(cover *parquet.Document, tables [][]byte) []byte {
	const document = "<DOCUMENT>\n<TYPE>%s\n<TEXT>\n<XML>\n%s\n</XML>\n</TEXT>\n</DOCUMENT>\n"
	body := fmt.Appendf(nil, "<SUBMISSION>\n<ACCESSION-NUMBER>%s\n<TYPE>%s\n"+document, cover.AccessionNumber, cover.Form, cover.Form, cover.Body)
	for _, xml := range tables {
		body = fmt.Appendf(body, document, "INFORMATION TABLE", xml)
	}
	return append(body, "</SUBMISSION>\n"...)
}
