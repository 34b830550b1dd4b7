select transaction_date as traded, owner_name as owner, transaction_code as code, share_change as shares, round(value_usd) as value_usd
from insider_trades
where issuer_cik = $cik and share_change is not null and not has_impossible_date
order by transaction_date desc, accession_number desc, position
limit $rows;
