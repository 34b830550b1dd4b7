-- One row per set of identifiers that a kind of filing gave together, with the dates
-- on which it did. Old filings keep their rows, so a delisted company still resolves.
-- Tickers are reused: where one has several CIKs, choose by date.
--
-- cik: The company. For an N-PORT holding, the issuer, if cusip_issuers knows the CUSIP.
-- ticker: Its ticker in capitals, with a dash before a class, as in BRK-B.
-- cusip: One of its securities.
-- lei: Its LEI, as filed.
-- name: Its name on the last of those filings.
-- source: ownership, schedule-13, n-port-holding or n-port-registrant.
-- ticker_as_filed: The ticker as the last of those filings typed it.
-- first_seen: The filing date of the first filing that gave them.
-- last_seen: The filing date of the last.
-- mentions: How often they were given. A typing error has few.
create view identifiers as
with insider_issuers as (
    select
        issuer_cik as cik,
        issuer_ticker as ticker_as_filed,
        arg_max(issuer_name, (filing_date, issuer_name)) as name,
        min(filing_date) as first_seen,
        max(filing_date) as last_seen,
        count(*) as mentions
    from ownership_filings
    group by issuer_cik, issuer_ticker
),

stake_issuers as (
    select
        issuer_cik as cik,
        {{template "identifiers/cusip.sql" "typed"}} as cusip,
        arg_max(issuer_name, (filing_date, issuer_name)) as name,
        min(filing_date) as first_seen,
        max(filing_date) as last_seen,
        count(*) as mentions
    from (select *, unnest(cusips) as typed from schedule_13_filings)
    group by all
),

-- A derivative or a repurchase agreement may carry its counterparty's LEI, and debt its issuer's ticker.
held_issuers as (
    select
        cusip_issuers.issuer_cik as cik,
        cusip,
        if(length(issuer_lei) = 20, issuer_lei, null) as lei,
        if(asset_category in ('EC', 'EP'), tickers[1], null) as ticker_as_filed,
        arg_max(issuer_name, (filing_date, issuer_name)) as name,
        min(filing_date) as first_seen,
        max(filing_date) as last_seen,
        count(*) as mentions
    from nport_holdings
    left join cusip_issuers using (cusip)
    where cusip not in ('N/A', '000000000', '999999999') and derivative is null and repo_direction is null
    group by all
),

registrants as (
    select
        cik,
        registrant_lei as lei,
        arg_max(registrant_name, (filing_date, registrant_name)) as name,
        min(filing_date) as first_seen,
        max(filing_date) as last_seen,
        count(*) as mentions
    from nport_filings
    where length(registrant_lei) = 20
    group by cik, registrant_lei
),

sightings as (
    select *, 'ownership' as source from insider_issuers
    union all by name
    select *, 'schedule-13' as source from stake_issuers
    union all by name
    select *, 'n-port-holding' as source from held_issuers
    union all by name
    select *, 'n-port-registrant' as source from registrants
),

-- The field is free text: "brk.b", "NYSE: XYZ", "XYZ US", "GEF, GEF.B", "[none]".
tickers as (
    select
        *,
        upper(ticker_as_filed)
            .regexp_replace('^\W*(NONE|N[/.]?A|NOT? .*)\W*$|[A-Z ]+:|\b(NYSE|NASDAQ|AMEX|OTCBB|OTCQB|OTCQX|AND)\b| US$', ' ', 'g')
            .regexp_extract_all('[A-Z][A-Z0-9]*([/ ][A-Z]\b|[.-][A-Z0-9]+)*')
            .list_transform(lambda symbol: translate(symbol, './ ', '---')) as symbols,
        unnest(if(len(symbols) > 0, list_distinct(symbols), [null])) as ticker
    from sightings
)

select
    cik,
    ticker,
    cusip,
    lei,
    arg_max(name, (last_seen, name)) as name,
    source,
    arg_max(ticker_as_filed, (last_seen, ticker_as_filed)) as ticker_as_filed,
    min(first_seen) as first_seen,
    max(last_seen) as last_seen,
    sum(mentions)::bigint as mentions
from tickers
where coalesce(ticker, cusip, lei) is not null
group by cik, ticker, cusip, lei, source;
