-- Makes temp.arrived the stored copies, and leaves those that they replace in temp.outdated.
create or replace temp table outdated as
select accession_number, filing_date, form from documents semi join temp.arrived using (accession_number);

delete from documents using temp.outdated
where documents.accession_number = outdated.accession_number and documents.filing_date = outdated.filing_date;

insert into documents select * from temp.arrived;

delete from fetch_failures where accession_number in (select accession_number from temp.arrived);
