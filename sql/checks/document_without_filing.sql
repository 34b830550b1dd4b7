-- stored documents that the ledger does not list
select accession_number from documents anti join filings using (accession_number)
