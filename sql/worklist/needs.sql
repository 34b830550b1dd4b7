-- The selected parties, and what each still needs.
with resting as (
    -- A failure is tried once in a run, and a missing file in $max_attempts runs.
    -- Under a limit, none that is likely to fail again takes the place of other work.
    select accession_number, cik from fetch_failures
    where failed_at >= $started_at or not $force and case
        when $is_limited then is_permanent or attempts >= $max_attempts
        else is_permanent and attempts >= $max_attempts
    end
),

stored as (
    select accession_number, filing_date, fetched_at from documents
    where filing_date between $from::date and $to::date
)

select
    selected.*,
    $wants_documents
        and (
            stored.fetched_at is null
            or $force and stored.fetched_at < $started_at
            -- A stored filing that --force failed to fetch again.
            or accession_number in (select accession_number from fetch_failures where accession_number is not null)
        )
        and accession_number not in (select accession_number from resting where accession_number is not null) as needs_document,
    $wants_submissions
        and (not submissions_checked or $force_submissions)
        and cik not in (select cik from resting where cik is not null) as needs_submissions
from ({{template "worklist/selected.sql" .}}) as selected
left join stored using (accession_number, filing_date)
where accession_number not in (select accession_number from deleted_filings)
