package sql_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

// fictionalFiling is filing n, on a day of March 2025. EDGAR lists it under a CIK that is no issuer's.
func fictionalFiling(n, day int, form, body string) forms.Document {
	filed := forms.Filed{AccessionNumber: fictionalAccession(n), FilingDate: table.NewDate(2025, 3, day)}
	return forms.Document{Filed: filed, Form: form, CIK: 999, Body: []byte(body)}
}

func fictionalAccession(n int) string { return fmt.Sprintf("0009999999-25-%06d", n) }

// elements writes "a/b", "text" as <a><b>text</b></a>, for each such pair that has a text.
func elements(pairs ...any) string {
	var xml strings.Builder
	for i := 0; i < len(pairs); i += 2 {
		text, steps := fmt.Sprint(pairs[i+1]), strings.Split(pairs[i].(string), "/")
		for j := len(steps) - 1; j >= 0 && text != ""; j-- {
			text = "<" + steps[j] + ">" + text + "</" + steps[j] + ">"
		}
		xml.WriteString(text)
	}
	return xml.String()
}

// loadFictional parses filings into a warehouse, which must take every value.
func loadFictional(t *testing.T, documents ...forms.Document) *warehouse.Warehouse {
	t.Helper()
	w := warehousetest.Open(t)
	warehousetest.Parse(t, w, documents...)
	warehousetest.Expect(t, w, `select error from processed_filings where status <> 'parsed'
		union all select path from unmapped_values union all select text from rejected_values`)
	return w
}

// form4 is a Form 4, or a 4/A if it amends the filing of some day.
type form4 struct {
	day, amends int
	owners      []int // from 100, 10% owners
	lines       string
}

// form4Lines reads lines such as "S 100 10.5 900 I 2025-03-01": the code, shares,
// price and balance, then how it is held and the date, if not D and this one, and
// then the nature of the holding. "option" starts a derivative.
func form4Lines(lines string) string {
	var xml strings.Builder
	for line := range strings.SplitSeq(lines, ";") {
		line, isDerivative := strings.CutPrefix(strings.TrimSpace(line), "option")
		f := append(strings.Fields(line), "", "", "")
		path, direction := "nonDerivativeTable/nonDerivativeTransaction", "A"
		if isDerivative {
			path = "derivativeTable/derivativeTransaction"
		}
		if f[0] == "S" {
			direction = "D"
		}
		xml.WriteString(elements(path, elements(
			"securityTitle/value", "Common Stock", "transactionDate/value", cmp.Or(f[5], "2025-03-01"), "transactionCoding/transactionCode", f[0],
			"transactionAmounts", elements(
				"transactionShares/value", f[1], "transactionPricePerShare/value", f[2], "transactionAcquiredDisposedCode/value", direction),
			"postTransactionAmounts/sharesOwnedFollowingTransaction/value", f[3],
			"ownershipNature/directOrIndirectOwnership/value", cmp.Or(f[4], "D"), "ownershipNature/natureOfOwnership/value", strings.Join(f[6:], " "))))
	}
	return xml.String()
}

func (f form4) document(n, issuer int) forms.Document {
	form, original := "4", ""
	if f.amends != 0 {
		form, original = "4/A", table.NewDate(2025, 3, f.amends).String()
	}
	body := elements("documentType", form, "dateOfOriginalSubmission", original, "issuer/issuerCik", issuer)
	if f.owners == nil {
		f.owners = []int{1}
	}
	for _, owner := range f.owners {
		body += elements("reportingOwner", elements(
			"reportingOwnerId/rptOwnerCik", owner, "reportingOwnerRelationship/isTenPercentOwner", owner >= 100))
	}
	return fictionalFiling(n, cmp.Or(f.day, 3), form, elements("ownershipDocument", body+form4Lines(f.lines)))
}

func TestATradeCountsWithoutItsIssuer(t *testing.T) {
	w := warehousetest.Open(t)
	warehousetest.Parse(t, w, form4{lines: "S 100 10 900"}.document(1, 1000), fictionalFiling(2, 3, "4",
		elements("ownershipDocument", elements("issuer/issuerCik", "none")+form4Lines("S 7 10 900"))))
	warehousetest.Expect(t, w, "select issuer_cik, shares from insider_trades order by 1", "1000|100", "NULL|7")
}

func TestInsiderTrades(t *testing.T) {
	cases := []struct {
		name    string
		filings []form4
		want    string // filing:shares@price=value, and flags
	}{
		{"joint owners share a line", []form4{{owners: []int{1, 2, 100}, lines: "S 100 10 900"}}, "1:100@10=1000"},
		{"equal tranches all count", []form4{{lines: "S 100 10 800; S 100 10 800"}}, "1:100@10=1000 1:100@10=1000"},
		{"equal tranches in two filings", []form4{{lines: "S 100 10 900"}, {lines: "S 100 10 800"}}, "1:100@10=1000 2:100@10=1000"},
		{"derivatives stay out", []form4{{lines: "M 100 2 100; option M 100 2 0"}}, "1:100@2=200 1:@2="},

		{"4/A corrects one line", []form4{
			{lines: "S 100 10 900; S 200 11 700"}, {day: 5, amends: 3, lines: "S 200 12 700"},
		}, "1:100@10=1000 2:200@12=2400"},
		{"4/A repeats all and adds one", []form4{
			{lines: "S 100 10 900; S 100 10 900"}, {day: 5, amends: 3, lines: "S 100 10 900; S 100 10 900; S 100 10 900"},
		}, "2:100@10=1000 2:100@10=1000 2:100@10=1000"},
		{"4/A adds a line", []form4{
			{lines: "S 100 10 900"}, {day: 5, amends: 3, lines: "S 70 12 830"},
		}, "1:100@10=1000 2:70@12=840"},
		{"4/A adds the next trade at the same price", []form4{
			{lines: "S 100 10 900"}, {day: 5, amends: 3, lines: "S 70 10 830"},
		}, "1:100@10=1000 2:70@10=700"},
		{"4/A corrects one of two equal tranches", []form4{
			{lines: "S 100 10 900; S 100 10 800"}, {day: 5, amends: 3, lines: "S 100 11 800"},
		}, "1:100@10=1000 2:100@11=1100"},
		{"4/A corrects both equal tranches", []form4{
			{lines: "S 100 10 800; S 100 10 800"}, {day: 5, amends: 3, lines: "S 100 11 800; S 100 11 800"},
		}, "2:100@11=1100 2:100@11=1100"},
		{"4/A corrects shares and price", []form4{
			{lines: "S 100 10 900"}, {day: 5, amends: 3, lines: "S 150 12 850"},
		}, "2:150@12=1800"},
		{"4/A corrects the code", []form4{{lines: "S 100 10 900"}, {amends: 3, lines: "P 100 10 900"}}, "2:100@10=1000"},
		{"4/A corrects the date", []form4{
			{lines: "S 100 10 900 D 2052-03-01"}, {day: 5, amends: 3, lines: "S 100 10 900"},
		}, "2:100@10=1000"},
		{"two 4/As correct one line", []form4{
			{lines: "S 100 10 900"}, {day: 5, amends: 3, lines: "S 100 11 900"}, {day: 6, amends: 3, lines: "S 100 10 900"},
		}, "3:100@10=1000"},
		{"a 4/A of a 4/A", []form4{
			{lines: "S 100 10 900"}, {day: 5, amends: 3, lines: "S 100 11 900"}, {day: 6, amends: 5, lines: "S 100 12 900"},
		}, "3:100@12=1200"},
		{"two 4/As correct a line each", []form4{
			{lines: "S 100 10 900; S 200 10 700"}, {day: 5, amends: 3, lines: "S 110 10 890"}, {day: 6, amends: 3, lines: "S 210 10 680"},
		}, "2:110@10=1100 3:210@10=2100"},
		{"4/A leaves other owners and days alone", []form4{
			{owners: []int{2}, lines: "S 100 10 500"}, {day: 2, lines: "S 100 10 1000"}, {day: 5, amends: 3, lines: "S 100 11 900"},
		}, "1:100@10=1000 2:100@10=1000 3:100@11=1100"},

		{"a fund and its partner file apart", []form4{
			{owners: []int{1}, lines: "S 100 10 800 I; S 100 10 800 I; S 5 10 45"}, {day: 4, owners: []int{100}, lines: "S 100 10 800; S 100 10 800"},
		}, "1:@10=,duplicate 1:@10=,duplicate 1:5@10=50 2:100@10=1000 2:100@10=1000"},
		{"two partners report their fund's sale", []form4{
			{owners: []int{1}, lines: "S 100 10 900 I 2025-03-01 Held by Quay Fund, L.P."},
			{owners: []int{2}, lines: "S 100 10 900 I 2025-03-01 By Quay Fund LP"},
			{owners: []int{3}, lines: "S 100 10 900 I 2025-03-01 See Footnote 2"},
		}, "1:100@10=1000 2:@10=,duplicate 3:@10=,duplicate"},
		{"sister funds trade alike", []form4{
			{owners: []int{100, 102}, lines: "S 100 10 900 I 2025-03-01 By Quay 2014, L.P."},
			{owners: []int{101, 102}, lines: "S 100 10 900 I 2025-03-01 By Quay 2016, L.P."},
		}, "1:100@10=1000 2:100@10=1000"},
		{"one owner files twice", []form4{{lines: "A 100 0 900"}, {owners: []int{1, 2}, lines: "A 100 0 900"}}, "1:100@0=0 2:@0=,duplicate"},
		{"directors get equal awards", []form4{
			{owners: []int{1}, lines: "A 100 0 100 I; P 5 10 5"}, {owners: []int{2}, lines: "A 100 0 100 I; P 5 10 5"},
		}, "1:100@0=0 1:5@10=50 2:100@0=0 2:5@10=50"},

		{"impossible dates", []form4{{lines: "S 1 10 9 D 2025-03-04; S 1 10 8 D 0025-03-01; S 1 10 7 D 2025-03-03"}},
			"1:1@10=10,date 1:1@10=10,date 1:1@10=10"},
		{"a total beside real prices", []form4{{lines: "S 100 10 900; S 200 2100 700"}}, "1:100@10=1000 1:200@10.5=2100,total"},
		{"a total on its own", []form4{{lines: "P 20000 500000 20000"}}, "1:20000@25=500000,total"},
		{"a slipped digit", []form4{{lines: "S 100 10 900; S 7 100 893"}}, "1:100@10=1000 1:7@100=700"},
		{"a dear share", []form4{{lines: "S 200 695000 166"}}, "1:200@695000=139000000"},
		{"a value too large to hold", []form4{{lines: "S 1000000000000000000000000000 10 0; S 2 10 0"}}, "1:1e+27@10= 1:2@10=20"},
	}

	// Each case has an issuer of its own, and the same owners as the others.
	var documents []forms.Document
	for i, c := range cases {
		for n, f := range c.filings {
			documents = append(documents, f.document(10*i+n+1, 1000+i))
		}
	}
	w := loadFictional(t, documents...)
	got := warehousetest.Rows(t, w, `
		select string_agg(concat(
			right(accession_number, 1), ':', shares::double, '@', price_per_share::double, '=', value_usd::double,
			if(is_duplicate, ',duplicate', ''), if(has_impossible_date, ',date', ''), if(is_price_a_total, ',total', '')
		), ' ' order by accession_number, position).replace('.0', '')
		from insider_trades group by issuer_cik order by issuer_cik`)
	for i, c := range cases {
		if got[i] != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got[i], c.want)
		}
	}
	warehousetest.Expect(t, w, `select issuer_cik, owner_cik, owner_count, is_ten_percent_owner, share_change
		from insider_trades where issuer_cik = 1000`, "1000|1|3|true|-100")
	warehousetest.Expect(t, w, `select shares_as_filed, price_as_filed from insider_trades
		where is_derivative or is_price_a_total order by all`, "100|2", "200|2100", "20000|500000")
	warehousetest.Expect(t, w, `select right(accession_number, 2), position, right(amendment_accession_number, 2), amendment_position
		from insider_restated_lines where issuer_cik = 1004`, "41|2|42|1")
}

func form144(n, day, seller, amends int, shares ...int) forms.Document {
	form, previous := "144", ""
	if amends != 0 {
		form, previous = "144/A", fictionalAccession(amends)
	}
	data := elements("issuerInfo/issuerCik", 1000)
	for _, count := range shares {
		data += elements("securitiesInformation", elements("noOfUnitsSold", count, "approxSaleDate", fmt.Sprintf("03/%02d/2025", day)))
	}
	return fictionalFiling(n, day, form, elements("edgarSubmission", elements(
		"headerData", elements("submissionType", form, "previousAccessionNumber", previous, "filerInfo/filer/filerCredentials/cik", seller),
		"formData", data)))
}

func TestPlannedSales(t *testing.T) {
	w := loadFictional(t,
		form144(1, 2, 1, 0, 300, 200), // two brokers
		form144(2, 10, 1, 0, 50),
		form144(3, 2, 2, 0, 7000), form144(4, 2, 2, 3, 800), form144(5, 3, 2, 3, 700), // amended twice
		form144(6, 2, 3, 0, 90), form144(7, 2, 4, 0, 90), // joint owners
		form4{day: 120, lines: `S 1 10 999 D 2025-03-01; S 100 10 899 D 2025-03-02; S 150 10 749 D 2025-03-09; P 9 10 758 D 2025-03-09;
			S 50 12 708 D 2025-03-10; S 2 10 706 D 2025-06-11`}.document(11, 1000),
		form4{day: 5, owners: []int{2}, lines: "S 700 10 0 D 2025-03-04"}.document(12, 1001), // another issuer
		form4{day: 5, owners: []int{3, 4}, lines: "S 90 10 0 D 2025-03-04"}.document(13, 1000),
	)
	warehousetest.Expect(t, w, `
		select right(accession_number, 1), seller_cik, planned_shares, sold_shares, sold_value_usd, first_sale_date
		from planned_sales order by accession_number, position`,
		"1|1|300|250|2500|2025-03-02",
		"1|1|200|NULL|NULL|NULL",
		"2|1|50|50|600|2025-03-10",
		"5|2|700|NULL|NULL|NULL",
		"6|3|90|90|900|2025-03-04",
		"7|4|90|NULL|NULL|NULL")
}
