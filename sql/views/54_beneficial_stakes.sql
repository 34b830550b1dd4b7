-- One row per Schedule 13D or 13G: the stake of its largest reporting person. A fund,
-- its adviser and their owner report the same shares, so persons are never summed.
-- Keep to is_latest for who holds what now.
--
-- issuer_cik: The issuer of the securities.
-- issuer_name: Its name on this filing.
-- cusip: The first CUSIP that the filing gives, in capitals; NULL for a placeholder.
-- class_title: The class of securities.
-- filer_cik: The holder that files for all the reporting persons.
-- holder_name: The reporting person with the most shares.
-- shares: The shares that this person owns beneficially, those that it has a right to acquire included.
-- percent_of_class: Those shares as a percentage of the class: 5.1 is 5.1%.
-- reporting_persons: The names of all the reporting persons. schedule_13_persons has their figures.
-- schedule: 13D if the holder may seek control; otherwise 13G.
-- event_date: The date of the event that required the filing.
-- is_latest: The filer has no later schedule on this issuer and CUSIP, and none that amends this one.
create view beneficial_stakes as
with schedules as (
    select *, {{template "identifiers/cusip.sql" "cusips[1]"}} as cusip
    from schedule_13_filings
),

sequenced as (
    select
        *,
        row_number() over (
            partition by issuer_cik, filer_cik, cusip
            order by filing_date desc, event_date desc, amendment_number desc nulls last, accession_number desc
        ) = 1
        and not list_contains(list(previous_accession_number) over (partition by issuer_cik, filer_cik), accession_number) as is_latest
    from schedules
),

persons as (
    select
        accession_number,
        first({ name: name, shares: shares_owned, percent: percent_of_class } order by shares_owned desc nulls last, position) as largest,
        list(name order by position) as names
    from schedule_13_persons
    group by accession_number
)

select
    issuer_cik,
    issuer_name,
    cusip,
    class_title,
    filer_cik,
    largest.name as holder_name,
    largest.shares as shares,
    largest.percent as percent_of_class,
    names as reporting_persons,
    if(form like 'SCHEDULE 13D%', '13D', '13G') as schedule,
    event_date,
    is_latest,
    accession_number,
    filing_date,
    form
from sequenced
left join persons using (accession_number);
