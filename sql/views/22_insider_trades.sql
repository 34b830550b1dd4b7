-- One row per transaction line of a Form 4 or 5, however many owners filed it,
-- without the lines that amendments replaced. shares, share_change and value_usd
-- are safe to sum: they are NULL for derivatives and duplicates. Filter by issuer_cik for speed.
--
-- position: The line's position in ownership_transactions.
-- issuer_cik: The issuer that the document names.
-- issuer_name: Its name, as filed.
-- issuer_ticker: Its ticker, as typed.
-- owner_cik: The filing's first owner. ownership_owners has them all.
-- owner_name: That owner's name.
-- owner_count: How many owners filed jointly.
-- is_director: One of them is a director.
-- is_officer: One of them is an officer.
-- is_ten_percent_owner: One of them owns more than 10% of a class.
-- officer_title: The first officer's title.
-- transaction_date: The date of the trade, as filed.
-- transaction_code: P purchase, S sale, A award, M exercise, F tax withheld, G gift, and so on.
-- acquired_or_disposed: A acquired, D disposed of.
-- security_title: The security.
-- is_derivative: The line is an option, a unit or another derivative.
-- shares: Shares traded.
-- share_change: The same, negative for a disposal.
-- price_per_share: The price; the filed one divided by the shares where is_price_a_total.
-- value_usd: Shares times price; NULL where no price was filed.
-- shares_as_filed: Shares or derivative units, on every line.
-- price_as_filed: The price as filed.
-- shares_owned: The balance of this holding after the trade.
-- direct_or_indirect: D held directly, I indirectly.
-- nature_of_ownership: How it is held indirectly.
-- is_under_trading_plan: The filing ticks the box for a Rule 10b5-1(c) plan, which exists since April 2023.
-- is_duplicate: Another filing reports the same trade.
-- counted_accession_number: That filing.
-- has_impossible_date: The date is unreadable, after the filing, or before the Exchange Act of 1934.
-- is_price_a_total: The filer typed the trade's total as its price.
create view insider_trades as
with owners as (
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
-- An anti join would keep a filter on the issuer from reaching the restated lines.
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

select
    accession_number,
    position,
    judged.filing_date,
    form,
    issuer_cik, issuer_name, issuer_ticker,
    owner_cik, owner_name, owner_count, is_director, is_officer, is_ten_percent_owner, officer_title,
    transaction_date, transaction_code, acquired_or_disposed, security_title, is_derivative,
    if(is_counted, judged.shares, null) as shares,
    if(is_counted, if(acquired_or_disposed = 'D', -judged.shares, judged.shares), null) as share_change,
    -- The bounds keep an absurd amount from failing the query. With try() instead, DuckDB 1.5.1 returns wrong numbers.
    case
        when not is_price_a_total then judged.price_per_share
        when abs(judged.price_per_share / judged.shares) < 1e25 then (judged.price_per_share / judged.shares)::decimal(38, 6)
    end as price_per_share,
    case
        when is_counted and is_price_a_total then judged.price_per_share
        when is_counted and abs(judged.shares::double * judged.price_per_share) < 1e25
            then (judged.shares * judged.price_per_share)::decimal(38, 6)
    end as value_usd,
    judged.shares as shares_as_filed,
    judged.price_per_share as price_as_filed,
    shares_owned, direct_or_indirect, nature_of_ownership, is_under_trading_plan,
    counted_accession_number is not null as is_duplicate,
    counted_accession_number,
    (transaction_date between date '1934-06-06' and judged.filing_date) is not true as has_impossible_date,
    is_price_a_total
from judged
left join ownership_filings using (issuer_cik, accession_number)
left join owners using (issuer_cik, accession_number);
