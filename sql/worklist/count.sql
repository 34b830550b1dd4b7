-- What each day of a window needs, newest first.
with filings as (
    select accession_number, filing_date, bool_or(needs_document) as needs_document, bool_or(needs_submissions) as needs_submissions
    from ({{template "worklist/needs.sql" .}})
    group by accession_number, filing_date
)

select
    filing_date as day,
    count(*) as matched,
    count(*) filter (needs_document or needs_submissions) as pending,
    -- One that has failed singly is not worth reading the day's archive again.
    count(*) filter (needs_document and not (coalesce(feed_days.is_complete, false) and fetch_failures.attempts is not null)) as documents,
    bool_or(not feed_days.is_complete and feed_days.attempts < $max_attempts) as is_unfinished
from filings
left join feed_days on feed_days.day = filings.filing_date
left join fetch_failures using (accession_number)
group by filing_date
order by filing_date desc;
