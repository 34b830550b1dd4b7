-- parsed filings that are not stored
select accession_number from processed_filings anti join documents using (accession_number, filing_date)
