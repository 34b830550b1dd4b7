-- Lists imported filings under the parties of their headers that the ledger lacks,
-- as when it knew a Form 4 only from its issuer's submissions.
create or replace temp table named as
select accession_number, cik, min(coalesce(parties.form, documents.form)) as form
from filing_header_parties as parties
join (select * exclude (cik) from documents where starts_with(url, $url)) as documents using (accession_number)
where cik is not null
group by all;

create or replace temp table listed as
select accession_number, filing_date, cik from filing_parties semi join temp.named using (accession_number);

insert into filing_parties by name
select accession_number, filing_date, cik, form, false as submissions_checked
from temp.named
join (select accession_number, max(filing_date) as filing_date from temp.listed group by all) using (accession_number)
anti join temp.listed using (accession_number, cik)
order by filing_date;
