package sql_test

import (
	"fmt"
	"strings"
	"testing"

	"edgaretl/etl"
	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
)

func TestSPACGrades(t *testing.T) {
	type filer struct {
		name, former, sic string // the former name was dropped at the end of 2010
		filings           string // forms with their years
		headerSIC         string // of the first filing
		want              string
	}
	filers := []filer{
		{name: "Tern Inc", sic: "6770", filings: "S-1 2020", want: "high"},
		{name: "Tern Inc", sic: "2834", filings: "S-1 2020", headerSIC: "6770", want: "high"},
		{name: "Tern Acquisition Corp. II", filings: "S-1 2020", want: "high"},
		{name: "Tern Blank-Check Ltd", filings: "S-1 2020", want: "high"},
		{name: "Tern Merger Corporation", filings: "S-1 2020", want: "high"},
		{name: "TERN GROWTH CORP /DE/", filings: "S-1 2020", want: "high"},
		{name: "Tern Bio Inc", former: "Tern Acquisition Corp", filings: "S-1 2009 S-1 2015", want: "high"},
		{name: "Tern Acquisition Corp", former: "Skua Acquisition Corp", filings: "S-1 2015", want: "high"},
		{name: "Tern Inc", former: "Tern Capital Corp", sic: "6770", filings: "S-1 2015", want: "high"},
		{name: "Tern Acquisition LLC", sic: "6770", filings: "S-1 2015", want: "high"},

		{name: "Tern Bio Inc", former: "Tern Acquisition Corp", sic: "6770", filings: "S-1 2015", want: "medium"},
		{name: "Tern Capital Corp", former: "Tern Acquisition Corp", filings: "S-1 2015", want: "medium"},
		{name: "Tern Investment Corporation", filings: "S-1 2020", want: "medium"},
		{name: "Tern Special Purpose Co", filings: "S-1 2020", want: "medium"},
		{name: "Tern Bio Inc", former: "Tern Capital Corp", filings: "S-1 2009", want: "medium"},

		{name: "Tern Inc", sic: "6770", want: "low"},
		{name: "Tern Acquisition Corp", sic: "6770", filings: "10-K 2020", want: "low"},
		{name: "Tern Bio Inc", former: "Tern Acquisition Corp", filings: "S-1 2015", want: "low"},
		{name: "Tern Bio Inc", former: "Tern Acquisition Corp", filings: "S-1 2015", headerSIC: "6770", want: "low"},

		{name: "Tern Inc", sic: "2834", filings: "S-1 2020", headerSIC: "2834"},
		{name: "Tern Inc", filings: "10-K 2020 S-1 2020", headerSIC: "6770"},
		{name: "Tern Acquisition Corp", filings: "S-4 2020 S-11 2020 DRSLTR 2020"},
		{name: "Tern Capital Corp"},
		{name: "Tern Acquisition, L.P.", filings: "S-1 2020"},
		{name: "Tern Acquisition Partnership", filings: "S-1 2020"},
		{name: "Tern Acquisition L.L.C.", filings: "S-1 2020"},
		{name: "Tern Acquisition Merger Sub, Inc.", filings: "S-1 2020"},
	}
	for _, form := range etl.RegistrationForms {
		filers = append(filers, filer{name: "Tern Inc", filings: form + " 2020", headerSIC: "6770", want: "high"})
	}

	w := warehousetest.Open(t)
	var rows table.Batch
	for i, f := range filers {
		cik := table.ID(i + 1)
		table.Append(&rows, schema.Entity{CIK: cik, Name: f.name, NormalizedName: normalize.CompanyName(f.name).Name, SIC: f.sic})
		if f.former != "" {
			table.Append(&rows, schema.FormerName{CIK: cik, Name: f.former, NormalizedName: normalize.CompanyName(f.former).Name, EndDate: table.NewDate(2010, 12, 31)})
		}
		for words := strings.Fields(f.filings); len(words) > 0; words = words[2:] {
			party := schema.FilingParty{AccessionNumber: fmt.Sprint(cik, "-", len(words)), CIK: cik, Form: words[0]}
			if err := party.FilingDate.Parse(words[1] + "-06-01"); err != nil {
				t.Fatal(err)
			}
			if table.Append(&rows, party); f.headerSIC != "" {
				warehousetest.Rows(t, w, "insert into filing_headers (accession_number, form) values (?, ?)", party.AccessionNumber, party.Form)
				warehousetest.Rows(t, w, "insert into filing_header_parties (accession_number, cik, sic) values (?, ?, ?)", party.AccessionNumber, i+1, f.headerSIC)
				f.headerSIC = ""
			}
		}
	}
	warehousetest.Append(t, w, rows.Records()...)
	grades := warehousetest.Rows(t, w, "select coalesce(confidence, '') from entities left join spac_candidates using (cik) order by cik")
	for i, f := range filers {
		if grades[i] != f.want {
			t.Errorf("%+v is graded %q", f, grades[i])
		}
	}
}
