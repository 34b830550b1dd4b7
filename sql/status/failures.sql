-- One row per filing, or CIK's submissions, that failed.
select
    accession_number,
    fetch_failures.cik,
    form,
    filing_date,
    if(accession_number is null, 'submissions', 'fetch') as stage,
    error,
    attempts,
    is_permanent,
    accession_number is not null and accession_number not in (select accession_number from documents semi join fetch_failures using (accession_number)) as is_missing
from fetch_failures
anti join deleted_filings using (accession_number)
left join (select accession_number, form, filing_date from filings semi join fetch_failures using (accession_number)) using (accession_number)
union all by name
select accession_number, form, filing_date, 'parse' as stage, error
from processed_filings
where status = 'failed'
order by filing_date desc nulls last, accession_number, cik, stage;
