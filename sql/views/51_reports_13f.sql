-- One row per 13F holdings report or amendment: whether it still counts, and the
-- unit of its values. Notices hold nothing and are left out.
--
-- manager_cik: The manager that filed it.
-- manager_name: The manager's name on this filing.
-- period: The end of the quarter.
-- amendment_type: NEW HOLDINGS adds to the quarter's report; anything else replaces it.
-- is_current: No later filing replaces it.
-- is_quarter_complete: The manager's report for the quarter is loaded whole: the filing that
--   the additions add to is there, and no current filing lacks its table.
-- is_table_missing: The filing was stored without its information table.
-- disagrees_with_table: The cover's line count or total differs from the table's own.
-- omits_confidentially: The manager left some holdings out, and filed them in confidence.
-- usd_per_unit: What turns value_as_filed into USD: 1000 or 1.
-- unit_correction: Why usd_per_unit is not the one that the filing date calls for; usually NULL.
-- is_unit_doubtful: Most stocks have a price that suggests the other unit, but too few to correct it.
-- value_as_filed: The table's total, as filed.
-- value_usd: The table's total in USD, options and debt included.
create view reports_13f as
with reports as (
    select
        *,
        coalesce(period_of_report, quarter_end) as period,
        amendment_type is distinct from 'NEW HOLDINGS' as is_whole,
        -- The SEC changed the unit by filing date, also for amendments of older quarters.
        filing_date < date '2023-01-03' as is_due_in_thousands,
        -- Read in the wrong unit, a stock costs under $1, or $1,000 and more.
        if(is_due_in_thousands, priced_stocks - stocks_under_one, stocks_under_one) as odd_prices,
        coalesce(priced_stocks >= 5 and odd_prices >= 0.9 * priced_stocks, false) as has_other_unit
    from covers_13f
    where form in ('13F-HR', '13F-HR/A')
),

sequenced as (
    select
        *,
        count(*) filter (is_whole) over (
            partition by manager_cik, period
            order by filing_date, form = '13F-HR/A', amendment_number, accession_number
            rows between 1 following and unbounded following
        ) = 0 as is_current
    from reports
)

select
    manager_cik,
    manager_name,
    period,
    accession_number,
    filing_date,
    form,
    amendment_type,
    is_current,
    bool_or(is_whole) over quarter and not bool_or(is_current and is_table_missing) over quarter as is_quarter_complete,
    is_table_missing,
    disagrees_with_table,
    coalesce(omits_confidentially, false) as omits_confidentially,
    if(is_due_in_thousands != has_other_unit, 1000, 1) as usd_per_unit,
    case
        when has_other_unit and is_due_in_thousands
            then format('read as dollars: in thousands, {} of {} stocks would cost $1,000 or more', odd_prices, priced_stocks)
        when has_other_unit
            then format('read as thousands: in dollars, {} of {} stocks would cost under $1', odd_prices, priced_stocks)
    end as unit_correction,
    coalesce(not has_other_unit and odd_prices > 0.5 * priced_stocks, false) as is_unit_doubtful,
    table_value as value_as_filed,
    table_value::decimal(38, 0) * usd_per_unit as value_usd
from sequenced
window quarter as (partition by manager_cik, period);
