-- filings that the SEC deleted, and that are still stored
select accession_number from documents semi join deleted_filings using (accession_number)
