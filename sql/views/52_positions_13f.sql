-- One row per manager, quarter and CUSIP, after amendments. Shares, puts, calls and
-- principal amounts have columns of their own, which are NULL where there are none.
--
-- manager_cik: The manager that reports the position.
-- manager_name: The manager's name.
-- period: The end of the quarter.
-- cusip: The security, in capitals.
-- issuer_cik: The issuer, if cusip_issuers knows the CUSIP.
-- issuer_name: The issuer, as the manager typed it.
-- class_title: The class of security, as the manager typed it.
-- shares: Shares held outright.
-- value_usd: Their value in USD.
-- value_as_filed: Their value as filed, in dollars or thousands; NULL if the quarter's filings differ in unit.
-- put_shares: The shares under put options held.
-- put_value_usd: The value of those shares, not of the options.
-- call_shares: The shares under call options held.
-- call_value_usd: The value of those shares, not of the options.
-- principal_amount: The principal amount of debt held.
-- principal_value_usd: Its value in USD.
-- unit_correction: Why a filing was not read in the unit that its date calls for; usually NULL.
-- is_unit_doubtful: The values may be off by a factor of 1,000. See reports_13f.
-- is_quarter_complete: False if a part of the manager's report for the quarter is not loaded.
-- filing_date: When the last filing that adds to the position was filed.
create view positions_13f as
with lines as (
    select
        reports.* exclude (value_as_filed, value_usd),
        holdings.cusip,
        cusip_issuers.issuer_cik,
        holdings.issuer_name,
        holdings.class_title,
        holdings.shares as amount,
        holdings.value_as_filed as filed,
        holdings.value_as_filed::decimal(38, 0) * reports.usd_per_unit as usd,
        coalesce(holdings.put_call, holdings.amount_type) as kind
    from holdings_13f as holdings
    -- With the date in the join, DuckDB skips the holdings filed outside a manager's dates.
    inner join reports_13f as reports using (accession_number, filing_date)
    left join cusip_issuers using (cusip)
    -- A manager with nothing to report files one line of zeros.
    where reports.is_current and (holdings.shares != 0 or holdings.value_as_filed != 0)
)

select
    manager_cik,
    max(manager_name) as manager_name,
    period,
    cusip,
    issuer_cik,
    max(issuer_name) as issuer_name,
    coalesce(max(class_title) filter (kind in ('SH', 'PRN')), max(class_title)) as class_title,
    sum(amount) filter (kind = 'SH') as shares,
    sum(usd) filter (kind = 'SH') as value_usd,
    if(min(usd_per_unit) = max(usd_per_unit), sum(filed) filter (kind = 'SH'), null) as value_as_filed,
    sum(amount) filter (kind = 'Put') as put_shares,
    sum(usd) filter (kind = 'Put') as put_value_usd,
    sum(amount) filter (kind = 'Call') as call_shares,
    sum(usd) filter (kind = 'Call') as call_value_usd,
    sum(amount) filter (kind = 'PRN') as principal_amount,
    sum(usd) filter (kind = 'PRN') as principal_value_usd,
    max(unit_correction) as unit_correction,
    bool_or(is_unit_doubtful) as is_unit_doubtful,
    bool_and(is_quarter_complete) as is_quarter_complete,
    max(filing_date) as filing_date
from lines
group by manager_cik, period, cusip, issuer_cik;
