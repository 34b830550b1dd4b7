-- One row per manager, quarter and CUSIP whose number of shares differs from the
-- quarter before. Both quarters must be loaded whole, so a report that is not
-- filed yet, or lacks its table, makes nothing new and nothing exited.
--
-- manager_cik: The manager.
-- manager_name: The manager's name.
-- period: The end of the quarter.
-- cusip: The security, in capitals.
-- issuer_cik: The issuer, if cusip_issuers knows the CUSIP.
-- issuer_name: The issuer, as the manager typed it.
-- change: new, added, trimmed or exited.
-- shares: Shares held outright at the end of the quarter; 0 after an exit.
-- previous_shares: Shares held a quarter earlier; 0 for a new position.
-- shares_change: The difference. It is not adjusted for splits.
-- value_usd: The value of shares, in USD.
-- previous_value_usd: The value of previous_shares a quarter earlier, in USD.
-- may_be_confidential: Either quarter's report left out holdings that were filed in confidence.
create view position_changes_13f as
with quarters as (
    select
        manager_cik,
        period,
        max(manager_name) as manager_name,
        bool_or(omits_confidentially) as omits,
        list({ accession_number: accession_number, filing_date: filing_date, usd_per_unit: usd_per_unit }) as reports
    from reports_13f
    where is_current and is_quarter_complete
    group by manager_cik, period
),

pairs as (
    select
        manager_cik,
        manager_name,
        period,
        omits or lag(omits) over by_period as may_be_confidential,
        len(reports) as new_reports,
        reports || lag(reports) over by_period as both_reports
    from quarters
    window by_period as (partition by manager_cik order by period)
    qualify lag(period) over by_period = last_day(period - interval 3 month)
),

-- A row for each filing on either side of a pair, so that one scan of the holdings serves both.
sides as (
    select
        * exclude (new_reports, both_reports),
        unnest(both_reports, recursive := true),
        generate_subscripts(both_reports, 1) <= new_reports as is_new
    from pairs
),

compared as (
    select
        sides.manager_cik,
        max(sides.manager_name) as manager_name,
        sides.period,
        holdings.cusip,
        cusip_issuers.issuer_cik,
        max(holdings.issuer_name) as issuer_name,
        sum(if(is_new, holdings.shares, 0)) as shares,
        sum(if(is_new, 0, holdings.shares)) as previous_shares,
        sum(if(is_new, holdings.value_as_filed, 0)::decimal(38, 0) * sides.usd_per_unit) as value_usd,
        sum(if(is_new, 0, holdings.value_as_filed)::decimal(38, 0) * sides.usd_per_unit) as previous_value_usd,
        bool_or(sides.may_be_confidential) as may_be_confidential
    from holdings_13f as holdings
    inner join sides using (accession_number, filing_date)
    left join cusip_issuers using (cusip)
    where holdings.amount_type = 'SH' and holdings.put_call is null
    group by sides.manager_cik, sides.period, holdings.cusip, cusip_issuers.issuer_cik
    -- An amount that could not be read is not zero.
    having count(holdings.shares) = count(*)
)

select
    manager_cik,
    manager_name,
    period,
    cusip,
    issuer_cik,
    issuer_name,
    case
        when previous_shares = 0 then 'new'
        when shares = 0 then 'exited'
        when shares > previous_shares then 'added'
        else 'trimmed'
    end as change,
    shares,
    previous_shares,
    shares - previous_shares as shares_change,
    value_usd,
    previous_value_usd,
    may_be_confidential
from compared
where shares != previous_shares;
