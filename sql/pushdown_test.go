package sql_test

import (
	"encoding/json"
	"strings"
	"testing"

	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

// operator is a node of DuckDB's profile.
type operator struct {
	Rows     int            `json:"operator_cardinality"`
	Info     map[string]any `json:"extra_info"`
	Children []operator     `json:"children"`
}

// profile runs a query on a snapshot, as users do: a view that was read from a file can get another plan.
func profile(t *testing.T, w *warehouse.Warehouse, query string) (root operator) {
	t.Helper()
	if _, err := w.Publish(t.Context()); err != nil {
		t.Fatal(err)
	}
	snapshot, err := warehouse.OpenSnapshot(t.Context(), w.Folder)
	if err != nil {
		t.Fatal(err)
	}
	defer snapshot.Close()
	_, text, _ := strings.Cut(warehousetest.Rows(t, snapshot, "explain (analyze, format json) from "+query)[0], "|")
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// scanned counts the rows that were read from the tables with a part of their name.
func (o operator) scanned(part string) (rows int) {
	if name, _ := o.Info["Table"].(string); strings.Contains(name, part) {
		rows = o.Rows
	}
	for _, child := range o.Children {
		rows += child.scanned(part)
	}
	return rows
}

func (o operator) mostRows() int {
	rows := o.Rows
	for _, child := range o.Children {
		rows = max(rows, child.mostRows())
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
		if scanned := profile(t, w, query).scanned("holdings"); scanned == 0 || scanned > holdings/10 {
			t.Errorf("%s: the scan gave %d of %d holdings", query, scanned, holdings)
		}
	}
}

func TestFiltersReachEveryOwnershipScan(t *testing.T) {
	const filings = 500 * 20
	w := warehousetest.Open(t)
	warehousetest.Rows(t, w, `
		create table forms as
		select issuer_cik, issuer_cik || '-' || n as accession_number, date '2025-01-01' + n::int as filing_date, n
		from range(1, 501) as issuers(issuer_cik), range(20) as numbers(n);

		insert into ownership_filings by name
		select * exclude (n), 'T' || issuer_cik as issuer_ticker, 'Issuer ' || issuer_cik as issuer_name,
			if(n = 1, '4/A', '4') as form, filing_date - 1 as original_filing_date
		from forms;
		insert into ownership_owners by name select * exclude (n), 1 as position, 1000 + issuer_cik as cik from forms;
		insert into ownership_transactions by name
		select * exclude (n), 1 as position, false as is_derivative, 'S' as transaction_code, filing_date as transaction_date,
			100 as shares, 10 as price_per_share, n // 3 as shares_owned
		from forms;
		insert into form_144_notices by name select * exclude (n), 1000 + issuer_cik as filer_cik from forms where n = 0;
		insert into form_144_securities by name select accession_number, 1 as position from forms where n = 0`)

	for _, query := range []string{
		"insider_trades where issuer_cik = 7", "insider_trades where issuer_ticker = 'T7'", "insider_trades where issuer_name = 'Issuer 7'",
		"insider_trades where accession_number = '7-3'", "insider_trades where list_contains([7, 8], issuer_cik)", "planned_sales where issuer_cik = 7",
		"insider_restated_lines where issuer_cik = 7", "insider_duplicate_lines where issuer_cik = 7",
	} {
		if scanned := profile(t, w, query).scanned("ownership_"); scanned == 0 || scanned > filings/10 {
			t.Errorf("%s: the scans gave %d rows, and each table has %d", query, scanned, filings)
		}
	}
	if most := profile(t, w, "insider_trades").mostRows(); most > 5*filings {
		t.Errorf("a step made %d rows of %d filings, as if it paired each with all of its issuer's lines", most, filings)
	}
}
