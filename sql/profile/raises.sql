select
    latest_filing_date as filed,
    regulation,
    status,
    round(offered_usd) as offered_usd,
    round(sold_usd) as sold_usd
from exempt_offerings
where cik = $cik
order by latest_filing_date desc, offering_id
limit $rows;
