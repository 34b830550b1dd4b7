package sql_test

import (
	"fmt"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse/warehousetest"
)

// formD is filed on day n. It has a header only if it has a file number.
type formD struct {
	n, cik, amends       int
	fileNumber, industry string
	offered, sold        any
}

func (d formD) document() forms.Document {
	form, previous := "D", ""
	if d.amends != 0 {
		form, previous = "D/A", fictionalAccession(d.amends)
	}
	body := elements("edgarSubmission", elements("submissionType", form, "primaryIssuer/cik", d.cik, "offeringData", elements(
		"industryGroup/industryGroupType", d.industry, "typeOfFiling/newOrAmendment/previousAccessionNumber", previous,
		"offeringSalesAmounts", elements("totalOfferingAmount", d.offered, "totalAmountSold", d.sold))))
	if d.fileNumber != "" {
		body = fmt.Sprintf("<SEC-DOCUMENT>\nFILER:\nCENTRAL INDEX KEY: %d\nSEC FILE NUMBER: %s\n"+
			"<DOCUMENT>\n<TYPE>%s\n<TEXT>\n<XML>\n%s\n</XML>\n</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n", d.cik, d.fileNumber, form, body)
	}
	return fictionalFiling(d.n, d.n, form, body)
}

func TestFormDRaises(t *testing.T) {
	var documents []forms.Document
	for _, d := range []formD{
		// Both amendments cite the original, and the second lowers the total. Another offering runs beside them.
		{n: 1, cik: 1, fileNumber: "021-1", offered: 900, sold: 100},
		{n: 2, cik: 1, fileNumber: "021-2", offered: 50, sold: 50},
		{n: 3, cik: 1, fileNumber: "021-1", amends: 1, offered: 900, sold: 400},
		{n: 4, cik: 1, fileNumber: "021-1", amends: 1, offered: 900, sold: 350},
		// A fund without file numbers.
		{n: 5, cik: 2, industry: "Pooled Investment Fund", offered: 1000, sold: 0},
		{n: 6, cik: 2, industry: "Pooled Investment Fund", amends: 5, offered: 1000, sold: 700},
		{n: 7, cik: 2, industry: "Pooled Investment Fund", amends: 6, offered: "Indefinite", sold: 5000},
		// The original is not loaded.
		{n: 8, cik: 3, fileNumber: "021-3", amends: 98, offered: 900, sold: 600},
		{n: 9, cik: 3, amends: 8, offered: 900, sold: 650},
		// A notice in the middle is not.
		{n: 10, cik: 4, fileNumber: "021-4", offered: 900, sold: 10},
		{n: 11, cik: 4, fileNumber: "021-4", amends: 99, offered: 900, sold: 80},
	} {
		documents = append(documents, d.document())
	}
	w := loadFictional(t, documents...)
	warehousetest.Expect(t, w, `
		select right(offering_id, 5), new_money_usd, cumulative_sold_usd, offering_size_usd, is_offering_indefinite, is_latest
		from form_d_raises order by accession_number`,
		"021-1|100|100|900|false|false", "021-2|50|50|50|false|true", "021-1|300|400|900|false|false", "021-1|-50|350|900|false|true",
		"00005|0|0|1000|false|false", "00005|700|700|1000|false|false", "00005|4300|5000|NULL|true|true",
		"021-3|NULL|600|900|false|false", "021-3|50|650|900|false|true",
		"021-4|10|10|900|false|false", "021-4|NULL|80|900|false|true")
	warehousetest.Expect(t, w, "select is_fund, sum(new_money_usd) from form_d_raises group by all order by all", "false|460", "true|5000")
	warehousetest.Expect(t, w, "select regulation, cik, status, offered_usd, sold_usd from exempt_offerings order by cik, offering_id",
		"D|1|sales reported|900|350", "D|1|fully sold|50|50", "D|2|sales reported|NULL|5000",
		"D|3|sales reported|900|650", "D|4|sales reported|900|80")
}

func TestFormDThatCitesItselfEnds(t *testing.T) {
	w := loadFictional(t, formD{n: 1, cik: 1, amends: 1, offered: 900, sold: 100}.document())
	warehousetest.Expect(t, w, "select new_money_usd, is_latest from form_d_raises", "NULL|true")
}

func formC(n, cik int, form, fileNumber string, target, maximum any, progress string) forms.Document {
	return fictionalFiling(n, n, form, elements("edgarSubmission", elements(
		"headerData", elements("submissionType", form, "filerInfo/filer", elements("filerCredentials/filerCik", cik, "fileNumber", fileNumber)),
		"formData", elements(
			"issuerInformation", elements("progressUpdate", progress, "companyName", "Tidepool Portal LLC"),
			"offeringInformation", elements("offeringAmount", target, "maximumOfferingAmount", maximum)))))
}

func formRegA(n, cik int, form, fileNumber string, data ...any) forms.Document {
	return fictionalFiling(n, n, form, elements("edgarSubmission", elements(
		"headerData", elements("submissionType", form, "filerInfo/filer", elements("issuerCredentials/cik", cik, "offeringFileNumber", fileNumber)),
		"formData", elements(data...))))
}

func TestExemptOfferings(t *testing.T) {
	offers := func(byIssuer int) string {
		return elements("issuerAggregateOffering", byIssuer, "securityHolderAggegate", 100, "totalAggregateOffering", 99999)
	}
	w := loadFictional(t,
		// The originals' file numbers are unknown, and the first offering is updated after the second began.
		formC(1, 1, "C", "", 10, 100, ""),
		formC(2, 1, "C/A", "020-1", 10, 200, ""),
		formC(3, 1, "C", "", 30, "", ""),
		formC(4, 1, "C-U", "020-1", 150, 150, "Raised $150"),
		formC(5, 1, "C-AR", "", "", "", ""),
		// The submissions give the file numbers. An amendment is taken back, and then the other offering.
		formC(6, 2, "C", "", 10, 100, ""),
		formC(7, 2, "C", "", 20, 300, ""),
		formC(8, 2, "C/A", "020-3", 20, 999, ""),
		formC(9, 2, "C/A-W", "020-3", "", "", ""),
		formC(10, 2, "C-W", "020-2", "", "", ""),
		// The annual and the exit report each state the total sold, and a late one leaves it blank.
		formRegA(11, 3, "1-A", "", "summaryInfo", offers(1000)),
		formRegA(12, 3, "1-A/A", "024-1", "summaryInfo", offers(2000)),
		formRegA(13, 3, "1-K", "", "summaryInfo", elements("commissionFileNumber", "024-1", "aggregrateOfferingPrice", 500)),
		formRegA(14, 3, "1-Z", "", "item1", elements("commissionFileNumber", "024-1", "commissionFileNumber", "024-0"),
			"summaryInfoOffering/portionSecuritiesSoldIssuer", 800, "summaryInfoOffering/portionSecuritiesSoldIssuer", 60),
		formRegA(21, 3, "1-K", "", "summaryInfo", elements("commissionFileNumber", "024-1", "offeringSecuritiesSold", 8, "aggregrateOfferingPrice", 0)),
		formRegA(15, 4, "1-A", "", "summaryInfo", offers(1000)),
		formRegA(17, 4, "1-A POS", "024-4", "summaryInfo", offers(3000)),
		formRegA(18, 5, "1-A", "", "summaryInfo", offers(1000)),
	)
	var ledger table.Batch
	for _, p := range []struct {
		n, cik           int
		form, fileNumber string
	}{{6, 2, "C", "020-2"}, {7, 2, "C", "020-3"}, {16, 4, "QUALIF", "024-4"}, {19, 5, "1-A-W", ""}, {20, 6, "QUALIF", "024-6"}} {
		table.Append(&ledger, schema.FilingParty{
			AccessionNumber: fictionalAccession(p.n), FilingDate: table.NewDate(2025, 3, p.n), CIK: table.ID(p.cik), Form: p.form, FileNumber: p.fileNumber,
		})
	}
	warehousetest.Append(t, w, ledger.Records()...)

	warehousetest.Expect(t, w, `
		select regulation, cik, right(offering_id, 5), status, target_usd, offered_usd, sold_usd, progress_update, portal_name
		from exempt_offerings order by cik, first_filing_date`,
		"CF|1|020-1|progress reported|10|200|NULL|Raised $150|Tidepool Portal LLC",
		"CF|1|00003|filed|30|30|NULL|NULL|Tidepool Portal LLC",
		"CF|2|020-2|withdrawn|10|100|NULL|NULL|Tidepool Portal LLC",
		"CF|2|020-3|filed|20|300|NULL|NULL|Tidepool Portal LLC",
		"A|3|024-1|ended|NULL|2100|800|NULL|NULL",
		"A|3|024-0|ended|NULL|NULL|60|NULL|NULL",
		"A|4|024-4|qualified|NULL|3100|NULL|NULL|NULL",
		"A|5|00018|withdrawn|NULL|1100|NULL|NULL|NULL")
}
