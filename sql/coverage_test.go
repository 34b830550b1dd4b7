package sql_test

import (
	"testing"

	"edgaretl/etl/warehouse/warehousetest"
)

func TestCoverageCountsEachFilingInOneState(t *testing.T) {
	t.Parallel()
	w := warehousetest.Open(t)
	// Each case has a form type of its own, named after it.
	warehousetest.Rows(t, w, `
		create table cases as
		select *, form as accession_number, date '2025-03-03' as filing_date from (values
			('deleted', false, null, true),
			('fetch failed', false, null, true),
			('listed', false, null, false),
			('parse failed', true, 'failed', false),
			('parsed', true, 'parsed', false),
			('refetch failed', true, 'parsed', true),
			('stored', true, null, false),
			('unsupported', true, 'unsupported', false)
		) as cases(form, is_stored, status, has_fetch_failure);

		insert into filings by name select accession_number, filing_date, form from cases;
		insert into documents by name select accession_number, filing_date from cases where is_stored;
		insert into processed_filings by name select accession_number, filing_date, status from cases where status is not null;
		insert into fetch_failures by name select accession_number from cases where has_fetch_failure;
		insert into fetch_failures (cik) values (1);
		insert into deleted_filings (accession_number) values ('deleted');
		insert into filings (accession_number, filing_date, form) values ('same day', '2025-03-03', 'parsed'), ('next day', '2025-03-04', 'parsed')`)

	warehousetest.Expect(t, w, "select form, day(filing_date), indexed, stored, parsed, unsupported, failed, pending from coverage order by all",
		"fetch failed|3|1|0|0|0|1|0",
		"listed|3|1|0|0|0|0|1",
		"parse failed|3|1|1|0|0|1|0",
		"parsed|3|2|1|1|0|0|1",
		"parsed|4|1|0|0|0|0|1",
		"refetch failed|3|1|1|1|0|0|0",
		"stored|3|1|1|0|0|0|1",
		"unsupported|3|1|1|0|1|0|0")
}
