-- filing parties without their filing
select distinct accession_number from filing_parties anti join filings using (accession_number, filing_date)
