-- Follows a query named found, whose rows have a cik, an lei or a master_id: one row per party among them.
, masters as (
    select master_id, cik, lei, name from master_companies
    union all
    select master_id, cik, null, name from master_persons
),

keys as (
    from (select null::bigint as cik, null::varchar as lei, null::varchar as master_id, null::varchar as name limit 0)
    union all by name
    from found
),

parties as (
    select coalesce(masters.cik, keys.cik) as cik, coalesce(keys.lei, masters.lei) as lei, masters.master_id, masters.name as master_name, keys.name
    from keys
    left join masters on masters.master_id = coalesce(keys.master_id, 'cik:' || keys.cik)
)

select
    any_value(coalesce(entities.name, master_name, parties.name, 'CIK ' || cik)) as name,
    cik,
    any_value(coalesce(parties.lei, entities.lei)) as lei,
    any_value(master_id) as master_id
from parties
left join entities using (cik)
group by cik, if(cik is null, coalesce(master_id, parties.lei), null)
order by cik is null, max(entities.last_filing_date) desc nulls last, 1, 2, 4
limit $most;
