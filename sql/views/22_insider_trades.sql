-- One row per transaction line of a Form 4 or 5, however many owners filed it,
-- without the lines that amendments replaced. shares, share_change and value_usd
-- are safe to sum: they are NULL for derivatives and duplicates. Filter by issuer_cik or issuer_ticker for speed.
--
-- position: The line's position in ownership_transactions.
-- issuer_cik: The issuer that the document names.
-- issuer_name: Its name, as filed.
-- issuer_ticker: Its ticker, as typed on this filing. Only issuer_cik finds all of a company's trades.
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
select
    filings.accession_number,
    position,
    filings.filing_date,
    form,
    filings.issuer_cik, issuer_name, issuer_ticker,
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
    (transaction_date between date '1934-06-06' and filings.filing_date) is not true as has_impossible_date,
    is_price_a_total
from ownership_filings as filings
-- The rules compare a line with all of its issuer's. In a lateral join they see only the issuers
-- that a filter on the filings leaves. Without abs(), DuckDB would drop these conditions as redundant.
inner join lateral (
    with ownership_filings as not materialized (
        from main.ownership_filings where issuer_cik = abs(filings.issuer_cik)
    ),

    ownership_owners as not materialized (
        from main.ownership_owners where issuer_cik = abs(filings.issuer_cik)
    ),

    ownership_transactions as not materialized (
        from main.ownership_transactions where issuer_cik = abs(filings.issuer_cik)
        union all -- a line still counts where its issuer's CIK is unreadable
        from main.ownership_transactions where issuer_cik is null and filings.issuer_cik is null
    )

    from ({{template "insiders/judged_lines.sql"}})
) as judged on judged.accession_number = filings.accession_number;
