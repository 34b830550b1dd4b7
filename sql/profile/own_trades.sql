with filed as (
    select issuer_cik, accession_number from ownership_owners where cik = $cik
)

select transaction_date as traded, issuer_name as issuer, transaction_code as code, share_change as shares, round(value_usd) as value_usd
from insider_trades
semi join filed using (issuer_cik, accession_number)
where list_contains($issuers::bigint[], issuer_cik) and share_change is not null and not has_impossible_date
order by transaction_date desc, accession_number desc, position
limit $rows;
