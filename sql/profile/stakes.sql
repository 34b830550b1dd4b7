select holder_name as holder, schedule, round(shares) as shares, round(percent_of_class, 2) as percent, filing_date as filed
from beneficial_stakes
where issuer_cik = $cik and is_latest and shares > 0
order by shares desc, accession_number
limit $rows;
