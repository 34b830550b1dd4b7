-- Enters the filings of temp.arrived and temp.header_parties that no index or submissions file has listed.
create or replace temp table unlisted as
with named as (
    select accession_number, filing_date, cik, form, true as is_stored from temp.arrived
    union all
    select accession_number, filing_date, cik, form, false from temp.header_parties
)

select *, first_value(filing_date) over (partition by accession_number order by is_stored desc, filing_date desc) as stored_date
from named
anti join (select accession_number from filings semi join named using (accession_number)) using (accession_number);

insert into filings by name
select accession_number, stored_date as filing_date, min(form) as form from temp.unlisted group by all order by stored_date;

insert into filing_parties by name
select
    accession_number,
    stored_date as filing_date,
    cik,
    min(form) as form,
    nullif(max(form), min(form)) as other_form,
    false as submissions_checked
from temp.unlisted
where cik is not null
group by accession_number, stored_date, cik
order by stored_date;
