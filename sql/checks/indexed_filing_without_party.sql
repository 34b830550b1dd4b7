-- indexed filings without a party
select accession_number from filings anti join filing_parties using (accession_number) where listed_on is not null
