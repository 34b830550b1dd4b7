-- Takes out the filings whose ledger rows disagree, and has the next run read the indexes
-- and submissions again. Those that are stored are left in temp.arrived, to be listed anew.
delete from filing_parties where accession_number in (
    select accession_number from filing_parties anti join filings using (accession_number, filing_date)
);

delete from filings where accession_number in (select accession_number from filings anti join filing_parties using (accession_number));

delete from index_files;

delete from submissions_pages;

create or replace temp table arrived as select * from documents anti join filings using (accession_number);
