-- One row per form type. Each table is counted by itself: the joins of the coverage view take too long for a status.
with counts as (
    select form, count(*) as indexed, min(filing_date) as first_date from filings group by form
    union all by name
    select form, -count(*) as indexed from filings semi join deleted_filings using (accession_number) group by form
    union all by name
    select form, count(*) as stored, min(filing_date) as first_stored, max(filing_date) as last_stored from documents group by form
    union all by name
    select
        form,
        count(*) filter (status = 'parsed') as parsed,
        count(*) filter (status = 'unsupported') as unsupported,
        count(*) filter (status = 'failed') as failed
    from processed_filings
    group by form
)

select
    form,
    sum(indexed) as indexed,
    sum(stored) as stored,
    sum(parsed) as parsed,
    sum(unsupported) as unsupported,
    sum(failed) as failed,
    min(first_date) as first_date,
    min(first_stored) as first_stored,
    max(last_stored) as last_stored
from counts
group by form;
