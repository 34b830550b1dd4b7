select issuer_name as issuer, cusip, period, shares, value_usd
from positions_13f
where manager_cik = $cik and shares is not null and period = (select max(period) from reports_13f where manager_cik = $cik)
order by value_usd desc, cusip
limit $rows;
