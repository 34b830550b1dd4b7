-- One row per investment in the latest N-PORT report for each fund series and date.
-- An amendment replaces the whole report. Keep to one report_date, or to is_latest, before summing.
--
-- cik: The registrant: the trust or company that the series belongs to.
-- registrant_name: Its name.
-- series_id: The series, such as S000012000; NULL for a fund without series.
-- series_name: The series' name.
-- report_date: The date of the holdings.
-- is_latest: No report of this series for a later date is loaded.
-- issuer_cik: The issuer, if cusip_issuers knows the CUSIP.
-- issuer_name: The issuer; for a derivative, often the counterparty.
-- title: The title of the issue.
-- cusip: Its CUSIP; NULL where N/A or a placeholder was filed.
-- isin: Its first ISIN.
-- ticker: Its first ticker, as typed.
-- issuer_lei: The issuer's LEI; NULL where N/A was filed.
-- asset_category: EC common equity, EP preferred, DBT debt, DE equity derivative, and so on.
-- issuer_category: CORP corporate, UST US Treasury, MUN municipal, RF registered fund, and so on.
-- country: The ISO country in which the issuer is organised.
-- is_derivative: It is a derivative; its terms are in nport_holdings.
-- payoff_profile: Long or Short; N/A for a derivative.
-- shares: Shares held outright, negative if short; NULL for debt and derivatives.
-- balance: The amount held as filed, in the units given.
-- units: NS shares, PA principal amount, NC contracts, OU other.
-- currency: The ISO currency in which it is denominated.
-- value_usd: Its value in USD; negative for a liability.
-- percent_of_net_assets: Its share of the series' net assets: 1.5 is 1.5%.
-- position: Its row in nport_holdings.
create view fund_holdings as
with reports as (
    select
        accession_number,
        filing_date,
        form,
        coalesce(cik, filer_cik) as cik,
        registrant_name,
        coalesce(series_id, filer_series_id) as series_id,
        series_name,
        report_date
    from nport_filings
),

latest as (
    select *, report_date = max(report_date) over (partition by cik, series_id) as is_latest
    from reports
    qualify row_number() over (
        partition by cik, series_id, report_date
        order by filing_date desc, form = 'NPORT-P/A' desc, accession_number desc
    ) = 1
)

select
    cik,
    registrant_name,
    series_id,
    series_name,
    report_date,
    is_latest,
    issuer_cik,
    issuer_name,
    title,
    if(cusip in ('N/A', '000000000', '999999999'), null, cusip) as cusip,
    nullif(isins[1], 'N/A') as isin,
    nullif(tickers[1], 'N/A') as ticker,
    nullif(issuer_lei, 'N/A') as issuer_lei,
    asset_category,
    issuer_category,
    country,
    derivative is not null as is_derivative,
    payoff_profile,
    -- Some filers give a short position a positive balance.
    if(units = 'NS' and not is_derivative, if(payoff_profile = 'Short', -abs(balance), balance), null) as shares,
    balance,
    units,
    currency,
    value_usd,
    percent_of_net_assets,
    accession_number,
    filing_date,
    position
from nport_holdings
inner join latest using (accession_number, filing_date)
left join cusip_issuers using (cusip);
