package sql_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

// loadFacts takes lines of: cik, taxonomy:concept, unit, start or "-", end, value, form, filing date.
// Every fact claims to be of fiscal year 2000, which nothing may go by.
func loadFacts(t *testing.T, lines ...string) *warehouse.Warehouse {
	t.Helper()
	var facts []schema.Fact
	for _, line := range lines {
		f := strings.Fields(line)
		row := schema.Fact{AccessionNumber: f[7] + f[6], Form: strings.ReplaceAll(f[6], "_", " "), FiscalYear: table.IntOf(2000), FiscalPeriod: "FY"}
		row.Taxonomy, row.Concept, _ = strings.Cut(f[1], ":")
		row.Unit = f[2]
		for i, into := range map[int]table.Parser{0: &row.CIK, 3: &row.StartDate, 4: &row.EndDate, 5: &row.Value, 7: &row.FilingDate} {
			if err := into.Parse(f[i]); err != nil && f[i] != "-" {
				t.Fatalf("%s: %v", line, err)
			}
		}
		facts = append(facts, row)
	}
	w := warehousetest.Open(t)
	warehousetest.Append(t, w, table.RecordOf(facts...))
	return w
}

func TestFundamentals(t *testing.T) {
	w := loadFacts(t,
		// 1: three years in one 10-K, a trailing year in a 10-Q, and a forecast.
		"1 us-gaap:Revenues USD 2022-01-01 2022-12-31 80 10-K 2025-02-01",
		"1 us-gaap:Revenues USD 2023-01-01 2023-12-31 90 10-K 2025-02-01",
		"1 us-gaap:Revenues USD 2024-01-01 2024-12-31 100 10-K 2025-02-01",
		"1 us-gaap:Revenues USD 2024-04-01 2025-03-31 105 10-Q 2025-05-01",
		"1 us-gaap:Revenues USD 2025-01-01 2025-12-31 999 10-K 2025-02-01",
		// 2: a restatement under a new concept, a proxy statement in thousands, and a wider concept later.
		"2 us-gaap:SalesRevenueNet USD 2023-01-01 2023-12-31 50 10-K 2024-02-01",
		"2 us-gaap:RevenueFromContractWithCustomerExcludingAssessedTax USD 2023-01-01 2023-12-31 48 10-K 2025-02-01",
		"2 us-gaap:NetIncomeLoss USD 2023-01-01 2023-12-31 7000 10-K 2024-02-01",
		"2 us-gaap:NetIncomeLoss USD 2023-01-01 2023-12-31 6000 10-K/A 2024-03-01",
		"2 us-gaap:NetIncomeLoss USD 2023-01-01 2023-12-31 6 DEF_14A 2024-04-01",
		"2 us-gaap:ProfitLoss USD 2023-01-01 2023-12-31 6500 10-K 2025-02-01",
		// 3: years to date, a year that is restated alone, and what must not be derived.
		"3 us-gaap:NetCashProvidedByUsedInOperatingActivities USD 2023-01-01 2023-03-31 10 10-Q 2023-05-01",
		"3 us-gaap:NetCashProvidedByUsedInOperatingActivities USD 2023-01-01 2023-06-30 30 10-Q 2023-08-01",
		"3 us-gaap:NetCashProvidedByUsedInOperatingActivities USD 2023-01-01 2023-09-30 60 10-Q 2023-11-01",
		"3 us-gaap:NetCashProvidedByUsedInOperatingActivities USD 2023-01-01 2023-12-31 100 10-K 2024-02-01",
		"3 us-gaap:NetCashProvidedByUsedInOperatingActivities USD 2023-01-01 2023-12-31 55 10-K 2026-02-01",
		"3 us-gaap:EarningsPerShareBasic USD/shares 2023-01-01 2023-09-30 3 10-Q 2023-11-01",
		"3 us-gaap:EarningsPerShareBasic USD/shares 2023-01-01 2023-12-31 4 10-K 2024-02-01",
		"3 us-gaap:Assets USD - 2023-03-31 500 10-Q 2023-05-01",
		"3 us-gaap:Assets USD - 2023-04-17 550 10-Q 2023-08-01",
		"3 us-gaap:Assets USD - 2023-09-30 580 10-Q 2023-11-01",
		"3 us-gaap:Assets USD - 2023-12-31 600 10-K 2024-02-01",
		// 4: no year to date; a quarter is missing from one metric, and the other has a fourth of its own.
		"4 us-gaap:Revenues USD 2023-01-01 2023-03-31 1 10-Q 2023-05-01",
		"4 us-gaap:Revenues USD 2023-04-01 2023-06-30 2 10-Q 2023-08-01",
		"4 us-gaap:Revenues USD 2023-07-01 2023-09-30 3 10-Q 2023-11-01",
		"4 us-gaap:Revenues USD 2023-01-01 2023-12-31 10 10-K 2024-02-01",
		"4 us-gaap:GrossProfit USD 2023-01-01 2023-03-31 1 10-Q 2023-05-01",
		"4 us-gaap:GrossProfit USD 2023-07-01 2023-09-30 3 10-Q 2023-11-01",
		"4 us-gaap:GrossProfit USD 2023-01-01 2023-12-31 10 10-K 2024-02-01",
		"4 us-gaap:NetIncomeLoss USD 2023-01-01 2023-09-30 6 10-Q 2023-11-01",
		"4 us-gaap:NetIncomeLoss USD 2023-10-01 2023-12-31 5 10-K 2024-02-01",
		"4 us-gaap:NetIncomeLoss USD 2023-01-01 2023-12-31 10 10-K 2024-02-01",
		// 5: a translation into dollars beside the company's own currency.
		"5 ifrs-full:Revenue TWD 2022-01-01 2022-12-31 3000 20-F 2024-04-01",
		"5 ifrs-full:Revenue TWD 2023-01-01 2023-12-31 3100 20-F 2024-04-01",
		"5 ifrs-full:Revenue USD 2023-01-01 2023-12-31 100 20-F 2024-04-01",
	)
	for name, c := range map[string]struct {
		query string
		want  []string
	}{
		"a period is its dates": {"select period, end_date, value::int from fundamentals where cik = 1", []string{
			"annual|2022-12-31|80", "annual|2023-12-31|90", "annual|2024-12-31|100"}},
		"the last report wins, over proxies too": {"select metric, value::int from fundamentals where cik = 2", []string{"net_income|6000", "revenue|48"}},
		"no look-ahead in fundamentals": {"select metric, value::int from fundamentals_asof('2024-02-29') where cik = 2", []string{
			"net_income|7000", "revenue|50"}},
		"nothing before it is filed": {"select count(*) from facts_asof('2024-01-31') where cik = 2", []string{"0"}},
		"no look-ahead in facts":     {"select concept, value::int from facts_asof(date '2024-02-01') where cik = 2", []string{"NetIncomeLoss|7000", "SalesRevenueNet|50"}},
		"no proxy in facts":          {"select value::int from facts_asof('2024-12-31') where cik = 2 and concept = 'NetIncomeLoss'", []string{"6000"}},
		"only flows are derived": {"select metric, start_date, value::int, is_derived from fundamentals where cik = 3 and period = 'quarterly'", []string{
			"assets|NULL|500|false", "assets|NULL|580|false", "assets|NULL|600|false",
			"operating_cash_flow|2023-01-01|10|false", "operating_cash_flow|2023-04-01|20|true",
			"operating_cash_flow|2023-07-01|30|true", "operating_cash_flow|2023-10-01|40|true"}},
		"the year is as restated": {"select metric, value::int from fundamentals where cik = 3 and period = 'annual'", []string{
			"assets|600", "eps_basic|4", "operating_cash_flow|55"}},
		"a fourth quarter needs the other three": {"select metric, value::int, is_derived from fundamentals where cik = 4 and start_date = '2023-10-01'", []string{
			"net_income|5|false", "revenue|4|true"}},
		"one currency": {"select unit, value::int from fundamentals where cik = 5", []string{"TWD|3000", "TWD|3100"}},
	} {
		t.Run(name, func(t *testing.T) { warehousetest.Expect(t, w, c.query+" order by all", c.want...) })
	}

	for _, from := range []string{"fundamentals", "facts_asof('2024-12-31')"} {
		plan := strings.Join(warehousetest.Rows(t, w, "explain (format json) from "+from+" where cik = 3"), "")
		if scans := strings.Count(plan, `company_facts"`); scans == 0 || strings.Count(plan, "cik=3") != scans {
			t.Errorf("%s: a filter by cik reaches %d of %d scans", from, strings.Count(plan, "cik=3"), scans)
		}
	}
}

type realFact struct {
	Start, End, Form, Filed, Frame string
	Val                            json.Number
}

// The SEC's frames are its own choice of one fact for each period, so they are a reading that shares no rule with the view.
func TestFundamentalsAgreeWithTheRealFiles(t *testing.T) {
	concepts := map[string]string{
		"USD us-gaap:RevenueFromContractWithCustomerExcludingAssessedTax": "revenue", "USD us-gaap:GrossProfit": "gross_profit",
		"USD us-gaap:NetCashProvidedByUsedInOperatingActivities": "operating_cash_flow", "USD/shares us-gaap:EarningsPerShareDiluted": "eps_diluted",
		"USD us-gaap:NetIncomeLoss": "net_income", "USD us-gaap:Assets": "assets",
		"TWD ifrs-full:Revenue": "revenue", "TWD ifrs-full:ProfitLossAttributableToOwnersOfParent": "net_income", "TWD ifrs-full:Assets": "assets",
	}
	paths, _ := filepath.Glob(testkit.Corpus(t, "sec", "companyfacts", "*.json"))
	var lines, framed []string
	for _, path := range paths {
		var file struct {
			CIK   int
			Facts map[string]map[string]struct{ Units map[string][]realFact }
		}
		if body, err := os.ReadFile(path); err != nil || json.Unmarshal(body, &file) != nil {
			t.Fatalf("cannot read %s: %v", path, err)
		}
		for taxonomy, names := range file.Facts {
			for name, concept := range names {
				for unit, facts := range concept.Units {
					for _, f := range facts {
						lines = append(lines, fmt.Sprintln(file.CIK, taxonomy+":"+name, unit, cmp.Or(f.Start, "-"), f.End, f.Val, strings.ReplaceAll(f.Form, " ", "_"), f.Filed))
						if metric := concepts[unit+" "+taxonomy+":"+name]; metric != "" && f.Frame != "" && f.Form != "DEF 14A" {
							period := map[bool]string{true: "quarterly", false: "annual"}[strings.Contains(f.Frame, "Q")]
							framed = append(framed, fmt.Sprintf("(%d, '%s', '%s', date '%s', '%s')", file.CIK, metric, period, f.End, f.Val))
						}
					}
				}
			}
		}
	}
	w := loadFacts(t, lines...)
	warehousetest.Expect(t, w, `
		select count(*) > 100, string_agg(concat_ws(' ', cik, metric, period, end_date, text, value)) filter (value is distinct from text::decimal(38, 12))
		from (values `+strings.Join(framed, ", ")+`) as framed (cik, metric, period, end_date, text)
		left join fundamentals using (cik, metric, period, end_date)`, "true|NULL")
	warehousetest.Expect(t, w, "select cik, count(distinct metric), string_agg(distinct left(unit, 3) order by left(unit, 3)) from fundamentals group by cik order by cik",
		"1046179|16|TWD,sha", "1835632|16|USD,sha")
	// Marvell's revenue for the year to January 2026 less that of its first nine months.
	warehousetest.Expect(t, w, "select value::bigint, is_derived from fundamentals where metric = 'revenue' and start_date = '2025-11-02'", "2218700000|true")
	// Four quarters make each year, within the $100,000 to which its later reports round.
	warehousetest.Expect(t, w, `
		select count(*) > 30, count(*) filter (abs(gap) >= 100000) from (
			select years.value - sum(quarters.value) as gap
			from fundamentals as years join fundamentals as quarters using (cik, metric)
			where years.period = 'annual' and quarters.period = 'quarterly' and metric in (select metric from fundamental_concepts where kind = 'flow')
				and quarters.end_date between years.start_date and years.end_date
			group by cik, metric, years.end_date, years.value having count(*) = 4)`, "true|0")
}
