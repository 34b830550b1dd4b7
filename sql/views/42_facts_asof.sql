-- One row per company, concept, unit and period, as it was known at the end of
-- a day: from the newest annual or quarterly report that has it, or else from
-- the newest other filing. Filter by cik for speed.
create macro facts_asof(as_of) as table
-- Not frame: the SEC gives that to a period's last version, so it tells of later filings.
select cik, taxonomy, concept, unit, start_date, end_date, value, accession_number, form, filing_date
from facts_known(as_of)
qualify row_number() over (
    partition by cik, taxonomy, concept, unit, start_date, end_date
    order by form_rank, filing_date desc, accession_number desc, value
) = 1;
