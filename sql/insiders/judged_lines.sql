-- The lines of insider_trades, each with its owners and with what the rules say of it.
with insider_restated_lines as materialized (
    {{template "insiders/restated_lines.sql"}}
),

insider_duplicate_lines as (
    {{template "insiders/duplicate_lines.sql"}}
),

owners as (
    select
        issuer_cik, accession_number,
        arg_min(cik, position) as owner_cik,
        arg_min(name, position) as owner_name,
        count(*) as owner_count,
        bool_or(is_director) is true as is_director,
        bool_or(is_officer) is true as is_officer,
        bool_or(is_ten_percent_owner) is true as is_ten_percent_owner,
        arg_min(officer_title, position) as officer_title
    from ownership_owners
    group by issuer_cik, accession_number
),

lines as not materialized (
    select *, lower(security_title) as security, year(filing_date) as year
    from ownership_transactions
),

-- Purchases, sales and tax withholding are at market prices.
usual_prices as (
    select issuer_cik, security, year, quantile_disc(price_per_share::double, 0.5) as usual_price
    from lines
    where transaction_code in ('P', 'S', 'F') and price_per_share > 0 and not is_derivative
    group by issuer_cik, security, year
),

-- A total is further above the usual price than a slipped digit, and near it once divided by the shares.
-- With nothing to compare it to, it must make a billion from a five-figure price.
judged as (
    select
        lines.*,
        counted_accession_number,
        not is_derivative and counted_accession_number is null as is_counted,
        (
            price_per_share >= 20 * usual_price
                and price_per_share::double / shares between usual_price / 3 and usual_price * 3
            or price_per_share >= 10_000 and price_per_share::double * shares >= 1e9
        ) is true as is_price_a_total
    from lines
    left join insider_restated_lines using (issuer_cik, accession_number, position)
    left join insider_duplicate_lines using (issuer_cik, accession_number, position)
    left join usual_prices using (issuer_cik, security, year)
    where amendment_accession_number is null
)

from judged
left join owners using (issuer_cik, accession_number)
