select accession_number as value from filings semi join temp.span_accessions using (accession_number);
