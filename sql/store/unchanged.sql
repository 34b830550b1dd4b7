-- A document that the ledger has since given another date is stored again, under that one.
select accession_number as value
from (from documents semi join temp.arrived using (accession_number, sha256))
semi join filings using (accession_number, filing_date);
