package etl

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// submissionsBatch turns submissions files into rows for one commit. It takes each filer and each page once.
type submissionsBatch struct {
	rows      table.Batch
	shared    table.Batch // rows of tables that skip the keys that they know
	directory *forms.Directory
	sicCodes  map[string]bool
	checked   map[table.ID]bool
}

func newSubmissionsBatch() *submissionsBatch {
	b := &submissionsBatch{sicCodes: map[string]bool{}, checked: map[table.ID]bool{}}
	b.directory = forms.NewDirectory(&b.shared)
	return b
}

func (b *submissionsBatch) addEntity(s *edgar.Submissions) {
	cik := s.CIK.ID
	e := schema.Entity{
		CIK: cik, Name: s.Name, NormalizedName: normalize.CompanyName(s.Name).Name, EntityType: s.EntityType,
		SIC: unlessZeros(s.SIC), Office: s.OwnerOrg, Category: s.Category, EIN: unlessZeros(s.EIN), FiscalYearEnd: s.FiscalYearEnd,
		StateOfIncorporation: s.StateOfIncorporation, Website: s.Website, Phone: s.Phone, LastFilingDate: lastFilingDate(s),
		BusinessAddressID: b.directory.Address(filedAddress(s.Addresses.Business)),
		MailingAddressID:  b.directory.Address(filedAddress(s.Addresses.Mailing)),
	}
	e.PhoneID, _ = b.directory.Phone(s.Phone, filedAddress(s.Addresses.Business).Place) // the text is kept either way
	if lei := strings.ToUpper(s.LEI); normalize.ValidLEI(lei) {
		e.LEI = lei
	}
	isBusiness := e.SIC != "" || len(s.Tickers) > 0 || s.EntityType == "operating" || s.EntityType == "investment"
	if e.IsPerson = !isBusiness && !normalize.LooksLikeCompany(s.Name); e.IsPerson {
		person := normalize.PersonFromEDGAR(s.Name)
		e.FirstName, e.MiddleName, e.LastName, e.Suffix = person.First, person.Middle, person.Last, person.Suffix
	}
	table.Append(&b.rows, e)

	for i, ticker := range s.Tickers {
		table.Append(&b.rows, schema.Ticker{CIK: cik, Position: int64(i + 1), Ticker: ticker, Exchange: at(s.Exchanges, i)})
	}
	for _, former := range s.FormerNames {
		table.Append(&b.rows, schema.FormerName{
			CIK: cik, Name: former.Name, NormalizedName: normalize.CompanyName(former.Name).Name,
			StartDate: dayOf(former.From), EndDate: dayOf(former.To),
		})
	}
	if e.SIC != "" && !b.sicCodes[e.SIC] {
		b.sicCodes[strings.Clone(e.SIC)] = true
		table.Append(&b.shared, schema.SICCode{SIC: e.SIC, Description: s.SICDescription})
	}
}

func (b *submissionsBatch) addFilings(cik table.ID, list *edgar.FilingList, isChecked bool) (bad []error) {
	return eachListing(cik, list, isChecked, func(row listing) { table.Append(&b.rows, row) })
}

// eachListing returns the rows that it cannot read, which cost only themselves.
func eachListing(cik table.ID, list *edgar.FilingList, isChecked bool, add func(listing)) (bad []error) {
	for i, accession := range list.AccessionNumber {
		row := listing{
			AccessionNumber: accession, FilingDate: dayOf(list.FilingDate[i]), CIK: cik, Form: list.Form[i],
			FileNumber: at(list.FileNumber, i), SubmissionsChecked: isChecked,
			ReportDate: dayOf(at(list.ReportDate, i)), Items: at(list.Items, i),
			PrimaryDocument: at(list.PrimaryDocument, i), Description: at(list.PrimaryDocDescription, i),
			IsXBRL: flag(at(list.IsXBRL, i)), IsInlineXBRL: flag(at(list.IsInlineXBRL, i)),
		}
		if size := at(list.Size, i); size != nil {
			row.Bytes = table.IntOf(*size)
		}
		if !edgar.IsAccession(accession) || row.FilingDate == 0 {
			bad = append(bad, fmt.Errorf("submissions of CIK %d: cannot read the filing %.30q of %.30q", cik, accession, list.FilingDate[i]))
			continue
		}
		add(row)
	}
	return bad
}

func pageRow(cik table.ID, listed edgar.PageListing) schema.SubmissionsPage {
	return schema.SubmissionsPage{
		CIK: cik, FileName: strings.Clone(listed.Name), Filings: listed.FilingCount,
		FirstDate: strings.Clone(listed.FilingFrom), LastDate: strings.Clone(listed.FilingTo),
	}
}

func (b *submissionsBatch) addPage(page schema.SubmissionsPage) { table.Append(&b.rows, page) }

// markChecked says that none of the filings known under a CIK needs its submissions loaded again.
func (b *submissionsBatch) markChecked(cik table.ID) { b.checked[cik] = true }

func (b *submissionsBatch) commit(ctx context.Context, w *warehouse.Warehouse) error {
	if b.rows.Bytes() == 0 && len(b.checked) == 0 {
		return nil
	}
	return w.Write(ctx, func(tx *warehouse.Tx) error {
		if err := b.replaceEntities(ctx, tx); err != nil {
			return err
		}
		if err := addListings(ctx, tx, b.rows.Record(table.Of[listing]())); err != nil {
			return err
		}
		if pages := b.rows.Record(table.Of[schema.SubmissionsPage]()); pages.NumRows() > 0 {
			if err := tx.Replace(ctx, pages, "file_name", "staged_rows"); err != nil {
				return err
			}
		}
		return markChecked(ctx, tx, maps.Keys(b.checked), lastDate)
	})
}

// markChecked says that the filers' submissions, as loaded, have all that they will ever have up to a day.
func markChecked(ctx context.Context, tx *warehouse.Tx, ciks iter.Seq[table.ID], through table.Date) error {
	type checkedFiler struct{ CIK table.ID }
	var rows table.Batch
	for cik := range ciks {
		table.Append(&rows, checkedFiler{cik})
	}
	if rows.Bytes() == 0 {
		return nil
	}
	if err := tx.Stage(ctx, "checked_filers", rows.Record(table.Of[checkedFiler]())); err != nil {
		return err
	}
	return tx.Exec(ctx, "ledger/mark_checked.sql", warehouse.Args{"through": through})
}

func (b *submissionsBatch) replaceEntities(ctx context.Context, tx *warehouse.Tx) error {
	if err := tx.Stage(ctx, "staged_entities", b.rows.Record(table.Of[schema.Entity]())); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "ledger/current_entities.sql", nil); err != nil {
		return err
	}
	for _, t := range []*table.Schema{table.Of[schema.Entity](), table.Of[schema.Ticker](), table.Of[schema.FormerName]()} {
		if err := tx.Replace(ctx, b.rows.Record(t), "cik", "current_entities"); err != nil {
			return err
		}
	}
	return tx.Append(ctx, b.shared.Records()...)
}

func lastFilingDate(s *edgar.Submissions) table.Date {
	if dates := s.Filings.Recent.FilingDate; len(dates) > 0 {
		return dayOf(slices.Max(dates))
	}
	return 0
}

func filedAddress(a edgar.SubmissionsAddress) normalize.Address {
	return normalize.Address{Street1: a.Street1, Street2: a.Street2, City: a.City, Place: cmp.Or(a.StateOrCountry, a.CountryCode), PostalCode: a.ZIPCode}
}

// dayOf reads the day at the start of a date or a time, and gives NULL for anything else.
func dayOf(text string) table.Date {
	day, _ := edgar.ParseDay(text[:min(len(text), len(time.DateOnly))])
	return day
}

func unlessZeros(code string) string {
	if strings.Trim(code, "0") == "" {
		return ""
	}
	return code
}

func flag(n *int64) table.Bool {
	if n == nil {
		return table.Bool{}
	}
	return table.BoolOf(*n != 0)
}

// at allows for an array that the file leaves out.
func at[T any](values []T, i int) (value T) {
	if i < len(values) {
		return values[i]
	}
	return value
}
