-- Mentions of a company that has no identifier, such as the general partner of
-- several funds, are one if they give the same name and an address that few others use.
create or replace temp table links as
with mentions as (
    select name, site, own_id, master_id
    from temp.namesakes
    inner join temp.parties using (own_id)
    inner join temp.company_sites using (own_id)
    where starts_with(master_id, 'company:')
),

hubs as (
    select name, site, min(master_id) as target
    from mentions
    group by name, site
),

pairs as (
    select
        mentions.master_id as seeker, target, name, site,
        {{template "mdm/jurisdictions_conflict.sql"}} as is_in_conflict
    from mentions
    inner join hubs using (name, site)
    left join temp.whereabouts as a on a.own_id = mentions.own_id
    left join temp.whereabouts as b on b.own_id = hubs.target
    where seeker <> target
)

select
    seeker, target, 0 as weakness, concat('the name ', name, ' at ', site) as evidence,
    if(is_in_conflict, 'the same name, but jurisdictions conflict', null) as doubt, site as place
from pairs;
