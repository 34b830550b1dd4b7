-- The next filings that need work, newest first, after the one that ended the last page.
with needs as materialized ({{template "worklist/needs.sql" .}}),

page as (
    select distinct accession_number, filing_date
    from needs
    where (needs_document or needs_submissions) and (filing_date < $to::date or accession_number < $before)
    order by filing_date desc, accession_number desc
    limit $size
),

work as (
    select
        accession_number,
        filing_date,
        min(cik) as cik,
        coalesce(min(form) filter (list_contains($preferred_forms::varchar[], form)), min(form)) as form,
        bool_or(needs_document) as needs_document,
        list(cik::varchar) filter (needs_submissions) as due_ciks
    from needs
    semi join page using (accession_number)
    group by accession_number, filing_date
)

select work.*, filings.primary_document, fetch_failures.attempts
from work
join filings using (accession_number, filing_date)
left join fetch_failures using (accession_number)
order by filing_date desc, accession_number desc;
