-- The view fundamentals as it was at the end of a day. Filter by cik for speed.
create macro fundamentals_asof(as_of) as table
with mapped as not materialized (
    select facts.*, metric, kind, priority, is_fallback, end_date - start_date + 1 as days, nullif(split_part(unit, '/', 1), 'shares') as currency
    from facts_known(as_of) as facts
    join fundamental_concepts using (taxonomy, concept)
    where end_date <= filing_date
        and (kind = 'balance') = (start_date is null)
        and case kind when 'average' then unit = 'shares' when 'per_share' then unit like '___/shares' else unit like '___' end
),

counted as not materialized (
    select *, count(currency) over (partition by cik, accession_number, currency) as facts_in_currency from mapped
),

-- A foreign filer repeats its latest figures in dollars, so a filing's own currency is the one with the most facts.
versions as not materialized (
    select
        *,
        case
            when days between 75 and 120 then 'quarterly' -- 12 to 17 weeks
            when days between 350 and 380 and form not like '10-Q%' then 'annual' -- in a 10-Q, it is the trailing twelve months
        end as period
    from counted
    qualify currency is null
        or currency = arg_max(currency, (facts_in_currency, currency <> 'USD', currency)) over (partition by cik, accession_number)
),

reported as not materialized (
    select cik, metric, kind, period, start_date, end_date, unit, value, concept, accession_number, form, filing_date, is_fallback
    from versions
    where period is not null or kind = 'balance'
    qualify row_number() over (
        partition by cik, metric, period, end_date
        order by form_rank, is_fallback, filing_date desc, accession_number desc, priority, start_date, value
    ) = 1
),

-- A fourth quarter, and any cash flow after the first, is reported only within a year to date.
differences as (
    select
        longer.cik, longer.metric, shorter.end_date + 1 as start_date, longer.end_date, longer.unit, longer.value - shorter.value as value,
        longer.concept,
        if(longer.filing_date >= shorter.filing_date, longer.accession_number, shorter.accession_number) as accession_number,
        if(longer.filing_date >= shorter.filing_date, longer.form, shorter.form) as form,
        greatest(longer.filing_date, shorter.filing_date) as filing_date
    from versions as longer
    join versions as shorter using (cik, metric, unit, start_date, is_fallback)
    where longer.kind = 'flow' and longer.days <= 380 and shorter.days >= 75 and longer.end_date - shorter.end_date between 75 and 120
    qualify row_number() over (
        partition by longer.cik, longer.metric, longer.end_date
        order by
            greatest(longer.form_rank, shorter.form_rank), longer.is_fallback,
            -- From reports that follow each other, so that a restated year never has unrestated months taken from it.
            longer.filing_date - shorter.filing_date between -30 and 200 desc,
            longer.filing_date desc, shorter.filing_date desc, longer.concept = shorter.concept desc, longer.priority, shorter.priority,
            longer.accession_number desc, shorter.accession_number desc, longer.start_date, shorter.end_date
    ) = 1
),

-- For a filer that gives no year to date.
remainders as (
    select
        years.cik, years.metric, max(quarters.end_date) + 1 as start_date, years.end_date, years.unit, years.value - sum(quarters.value) as value,
        years.concept, years.accession_number, years.form, years.filing_date
    from reported as years
    join reported as quarters using (cik, metric, unit, is_fallback)
    where years.kind = 'flow' and years.period = 'annual' and quarters.period = 'quarterly'
        and quarters.start_date >= years.start_date and quarters.end_date < years.end_date
    group by years.cik, years.metric, years.start_date, years.end_date, years.unit, years.value, years.concept, years.accession_number, years.form, years.filing_date
    having sum(quarters.end_date - quarters.start_date + 1) = max(quarters.end_date) - years.start_date + 1
        and years.end_date - max(quarters.end_date) between 75 and 120
),

-- Notes give balances of other days too. A year to date also ends with a quarter.
period_ends as (
    select distinct cik, end_date, unnest([coalesce(period, 'quarterly'), 'quarterly']) as period from versions where days between 75 and 380
),

candidates as (
    select * exclude (kind, is_fallback), 0 as derivation from reported where kind <> 'balance'
    union all by name
    select reported.* exclude (kind, is_fallback, period), period_ends.period, 0 as derivation
    from reported
    join period_ends using (cik, end_date)
    where kind = 'balance'
    union all by name
    select *, 'quarterly' as period, 1 as derivation from differences
    union all by name
    select *, 'quarterly' as period, 2 as derivation from remainders
)

select cik, metric, period, start_date, end_date, unit, value, derivation > 0 as is_derived, concept, accession_number, form, filing_date
from candidates
qualify row_number() over (partition by cik, metric, period, end_date order by derivation) = 1;
