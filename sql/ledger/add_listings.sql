-- Merges temp.listings, from indexes or submissions, into filings and filing_parties.
-- The result does not depend on which came first: an index decides the date and
-- the form, and submissions add the details.
create or replace temp table listed as
select
    accession_number,
    max(filing_date) as filing_date,
    min(form) as form,
    max(listed_on) as listed_on,
    max(report_date) as report_date,
    max(items) as items,
    max(primary_document) as primary_document,
    max(description) as description,
    max(bytes) as bytes,
    max(is_xbrl) as is_xbrl,
    max(is_inline_xbrl) as is_inline_xbrl
from temp.listings
group by accession_number;

-- Not narrowed by date, since the SEC can change a filing's date.
create or replace temp table known as
select * from filings semi join temp.listed using (accession_number);

create or replace temp table merged as
select
    accession_number,
    if(listed.listed_on is null and known.listed_on is not null, known.filing_date, listed.filing_date) as filing_date,
    case
        when listed.listed_on is not null then listed.form
        when known.listed_on is not null then known.form
        else least(listed.form, known.form)
    end as form,
    greatest(listed.listed_on, known.listed_on) as listed_on,
    coalesce(listed.report_date, known.report_date) as report_date,
    coalesce(listed.items, known.items) as items,
    coalesce(listed.primary_document, known.primary_document) as primary_document,
    coalesce(listed.description, known.description) as description,
    coalesce(listed.bytes, known.bytes) as bytes,
    coalesce(listed.is_xbrl, known.is_xbrl) as is_xbrl,
    coalesce(listed.is_inline_xbrl, known.is_inline_xbrl) as is_inline_xbrl,
    known.filing_date as known_date
from temp.listed
left join temp.known using (accession_number);

create or replace temp table changed as
select * from temp.merged where known_date is not null
except
select *, filing_date from temp.known;

update filings
set
    filing_date = changed.filing_date, form = changed.form, listed_on = changed.listed_on,
    report_date = changed.report_date, items = changed.items, primary_document = changed.primary_document,
    description = changed.description, bytes = changed.bytes, is_xbrl = changed.is_xbrl, is_inline_xbrl = changed.is_inline_xbrl
from temp.changed
where filings.accession_number = changed.accession_number and filings.filing_date = changed.known_date;

update filing_parties
set filing_date = changed.filing_date
from temp.changed
where filing_parties.accession_number = changed.accession_number
    and filing_parties.filing_date = changed.known_date
    and changed.filing_date <> changed.known_date;

-- In date order, so that a window of dates reads few row groups.
insert into filings
select * exclude (known_date) from temp.merged where known_date is null order by filing_date;

create or replace temp table parties as
select
    accession_number,
    merged.filing_date,
    listings.cik,
    min(listings.form) as form,
    nullif(max(listings.form), min(listings.form)) as other_form,
    min(listings.file_number) as file_number,
    bool_or(listings.submissions_checked) as submissions_checked
from temp.listings
join temp.merged using (accession_number)
group by all;

create or replace temp table known_parties as
select * from filing_parties semi join temp.parties using (accession_number, filing_date, cik);

create or replace temp table changed as
select
    accession_number,
    filing_date,
    cik,
    parties.form,
    parties.other_form,
    coalesce(parties.file_number, known_parties.file_number) as file_number,
    parties.submissions_checked or known_parties.submissions_checked as submissions_checked
from temp.parties
join temp.known_parties using (accession_number, filing_date, cik)
except
from temp.known_parties;

update filing_parties
set form = changed.form, other_form = changed.other_form, file_number = changed.file_number, submissions_checked = changed.submissions_checked
from temp.changed
where filing_parties.accession_number = changed.accession_number
    and filing_parties.cik = changed.cik
    and filing_parties.filing_date = changed.filing_date;

insert into filing_parties
select * from temp.parties anti join temp.known_parties using (accession_number, cik) order by filing_date;
