-- Each manager's latest report, if it is for one of the last two quarters: the newest may be only partly filed.
with latest as (
    select manager_cik, max(period) as period
    from reports_13f
    where period <= filing_date
    group by manager_cik
    qualify max(period) >= max(max(period)) over () - interval 100 day
)

select any_value(manager_name) as manager, period, sum(shares) as shares, sum(value_usd) as value_usd
from positions_13f
semi join latest using (manager_cik, period)
where issuer_cik = $cik and shares is not null
group by manager_cik, period
order by shares desc, manager_cik
limit $rows;
