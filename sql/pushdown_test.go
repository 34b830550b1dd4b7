package sql_test

import (
	"encoding/json"
	"strings"
	"testing"

	"edgaretl/etl/warehouse/warehousetest"
)

// operator is a node of DuckDB's profile.
type operator struct {
	Rows     int            `json:"operator_cardinality"`
	Info     map[string]any `json:"extra_info"`
	Children []operator     `json:"children"`
}

func (o operator) holdingsScanned() (rows int) {
	if name, _ := o.Info["Table"].(string); strings.Contains(name, "holdings") {
		rows = o.Rows
	}
	for _, child := range o.Children {
		rows += child.holdingsScanned()
	}
	return rows
}

// A small change to a view, such as a function around a join key, can make every query read all the holdings.
func TestFiltersReachTheScanOfHoldings(t *testing.T) {
	const holdings = 200 * 2 * 100
	w := warehousetest.Open(t)
	warehousetest.Rows(t, w, `
		create table reports as
		select filer, filer || '-' || quarter as accession_number, last_day(date '2024-03-01' + to_months(3 * quarter::int)) as period,
			period + (filer % 45)::int as filing_date
		from range(200) as filers(filer), range(2) as quarters(quarter);
		create table lines as
		select accession_number, filing_date, printf('99%06d0', filer + line) as cusip, 1 + hash(accession_number, line) % 1000 as amount
		from reports, range(100) as lines(line);

		insert into covers_13f by name
		select accession_number, filing_date, '13F-HR' as form, filer as manager_cik, period as period_of_report, false as is_table_missing from reports;
		insert into holdings_13f by name select * rename (amount as shares), 'SH' as amount_type from lines;
		insert into nport_filings by name select accession_number, filing_date, filer as cik, period as report_date from reports;
		insert into nport_holdings by name select * rename (amount as balance) from lines;
		insert into schedule_13_filings by name select range as issuer_cik, [printf('99%06d0', range)] as cusips from range(300)`)

	for _, query := range []string{
		"positions_13f where manager_cik = 7", "positions_13f where cusip = '990000500'", "positions_13f where issuer_cik = 50",
		"position_changes_13f where manager_cik = 7", "position_changes_13f where cusip = '990000500'", "position_changes_13f where issuer_cik = 50",
		"fund_holdings where cik = 7", "fund_holdings where cusip = '990000500'", "fund_holdings where issuer_cik = 50",
		"identifiers where cusip = '990000500'", "identifiers where cik = 50",
	} {
		_, profile, _ := strings.Cut(warehousetest.Rows(t, w, "explain (analyze, format json) from "+query)[0], "|")
		var root operator
		if err := json.Unmarshal([]byte(profile), &root); err != nil {
			t.Fatal(err)
		}
		if scanned := root.holdingsScanned(); scanned == 0 || scanned > holdings/10 {
			t.Errorf("%s: the scan gave %d of %d holdings", query, scanned, holdings)
		}
	}
}
