select filing_date as filed, form, accession_number
from filing_parties
anti join deleted_filings using (accession_number)
where cik = $cik
order by filing_date desc, accession_number desc
limit $rows;
