-- Enters the filings of temp.arrived that no index or submissions file has listed.
create or replace temp table unlisted as
select * from temp.arrived
anti join (select accession_number from filings semi join temp.arrived using (accession_number)) using (accession_number)
order by filing_date;

insert into filings by name select accession_number, filing_date, form from temp.unlisted;

insert into filing_parties by name
select accession_number, filing_date, cik, form, false as submissions_checked from temp.unlisted where cik is not null;
