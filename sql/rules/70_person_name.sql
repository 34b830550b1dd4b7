-- A person without an identifier joins another whose name agrees, at the same place.
-- It runs twice: the place is first a company, and then an address that few others use.
--
-- Someone with an identifier is the better target, and then the fullest name. Parties
-- are grouped by spelling first, so that a crowd of namesakes costs no more than one.
create or replace temp table links as
with seen as (
    select distinct block, place, first_name, middle_name, suffix, master_id, starts_with(master_id, 'person:') as is_bare
    from temp.person_sightings
    inner join temp.parties using (own_id)
    where is_at_company = $at_company
),

-- Standing sorts as text, best first, and ends with the master's ID.
contenders as (
    select
        *,
        if(is_bare, lpad((9999 - least(9998, max(length(first_name || middle_name)) over (partition by master_id)))::varchar, 4, '0'), '0000')
        || master_id as standing
    from seen
    semi join (select block from seen group by block having bool_or(is_bare) and min(master_id) <> max(master_id)) using (block)
),

spellings as (
    select block, first_name, middle_name, suffix, min(standing) as best, max(standing) filter (not is_bare) as rival
    from contenders
    group by all
),

matches as (
    select a.master_id as seeker, a.standing, a.place, b.*, a.suffix <> b.suffix as is_other_generation
    from contenders as a
    inner join spellings as b on a.block = b.block
    where a.is_bare and {{template "mdm/names_agree.sql"}}
),

-- J SMITH cannot choose between JOHN and JANE, nor JOHN between JOHN A and JOHN B.
choices as (
    select
        seeker,
        min(best) as best,
        min(first_name) filter (length(first_name) > 1) <> max(first_name) filter (length(first_name) > 1)
        or min(middle_name[1]) filter (middle_name <> '') <> max(middle_name[1]) filter (middle_name <> '')
        or min(middle_name) filter (length(middle_name) > 1) <> max(middle_name) filter (length(middle_name) > 1) as is_torn
    from matches
    where not is_other_generation
    group by seeker
),

offers as (
    select seeker, standing, place, is_other_generation, unnest([best, rival]) as offer from matches
),

pairs as (
    select seeker, offer[5:] as target, place, is_other_generation, coalesce(is_torn, false) as is_torn
    from offers
    inner join choices using (seeker)
    where offer < standing and (offer = best or starts_with(offer, '0000') or is_other_generation or is_torn)
),

-- Names that each agree with a target's may still contradict each other, or its other records.
gathered as (
    select seeker as member, target from pairs where not is_other_generation and not is_torn
    union
    select target, target from pairs
),

given_names as (
    select distinct
        member, target, last_name, first_name[1] as initial, first_name, coalesce(split_part(middle_name, ' ', 1), '') as middle_name
    from temp.records
    inner join temp.parties using (own_id)
    inner join gathered on gathered.member = parties.master_id
),

contradicted as (
    select a.member as seeker, a.target
    from given_names as a
    inner join (select distinct * exclude (member) from given_names) as b using (target, last_name, initial)
    anti join (from given_names where member = target) as own
        on (own.target, own.first_name, own.middle_name) = (a.target, a.first_name, a.middle_name)
    where not {{template "mdm/names_agree.sql"}}
)

select
    seeker,
    target,
    is_other_generation::integer as weakness,
    concat('the name agrees with that of ', target, ' at ', place) as evidence,
    case
        when is_other_generation then 'the names differ in Jr., Sr. or the like'
        when is_torn or contradicted.seeker is not null then 'the name fits people whose names contradict each other'
    end as doubt,
    if(starts_with(target, 'person:'), place, null) as place
from pairs
left join (select distinct * from contradicted) as contradicted using (seeker, target);
