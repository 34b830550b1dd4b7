select accession_number as value from deleted_filings;
