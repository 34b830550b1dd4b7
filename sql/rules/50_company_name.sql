-- A company joins one with a stronger identifier if they share a name, legal form
-- included, that no other has or has had, and their jurisdictions do not conflict.
-- An address that both use, and few others, settles a name that is not unique.
--
-- It runs for each kind of seeker in turn: LEIs, CRD numbers, then bare mentions.
-- Each filer's mention is a record of its own, so mentions need not be unique.
create or replace temp table links as
with held as (
    select name, own_id, kind, age, master_id
    from temp.namesakes
    semi join (select name from temp.namesakes where kind = $seekers) using (name)
    inner join temp.parties using (own_id)
),

holders as (
    from held where list_contains($holders::varchar[], kind)
),

seekers as (
    from held where kind = $seekers and starts_with(master_id, $seekers || ':')
),

-- Those that are bound already still make a name ambiguous.
rivals as (
    select name from held where kind = $seekers and kind <> 'company' group by name having count(*) > 1
),

contested as (
    select name from holders group by name having min(master_id) <> max(master_id)
    union
    from rivals
),

-- A few of a common name's holders are enough for the review queue.
shortlist as (
    from holders anti join contested using (name)
    union all
    (from holders semi join contested using (name) qualify dense_rank() over (partition by name order by master_id) <= $candidates)
),

pairs as (
    select
        name, a.own_id as a_id, b.own_id as b_id, a.master_id as seeker, b.master_id as target, a.age + b.age as age,
        null as site, name not in (from contested) as is_settled
    from seekers as a
    inner join shortlist as b using (name)
    union all
    select name, a.own_id, b.own_id, a.master_id, b.master_id, a.age + b.age, site, true
    from (from seekers semi join contested using (name) inner join temp.company_sites using (own_id)) as a
    inner join (from holders semi join contested using (name) inner join temp.company_sites using (own_id)) as b using (name, site)
),

-- A name never overrules an identifier of the seeker's kind.
spoken_for as (
    select master_id from temp.parties where crd is not null and not starts_with(master_id, 'crd:') and $seekers = 'crd'
    union all
    select master_id from temp.parties where starts_with(own_id, 'lei:') and own_id <> master_id and $seekers = 'lei'
    union all
    select own_id from temp.records where is_in_edgar and $seekers = 'lei'
    union all
    select unnest([seeker, target]) from temp.doubts where rule = 'lei' and $seekers = 'lei'
),

weighed as (
    select pairs.*, {{template "mdm/jurisdictions_conflict.sql"}} as is_in_conflict
    from pairs
    inner join temp.whereabouts as a on a.own_id = pairs.a_id
    inner join temp.whereabouts as b on b.own_id = pairs.b_id
    where seeker <> target and seeker not in (from spoken_for) and target not in (from spoken_for)
)

select
    seeker,
    target,
    if(is_in_conflict or age is null, 99, 2 * age + (not is_settled)::integer) as weakness,
    concat('the name ', name, coalesce(' at ' || site, ' is unique')) as evidence,
    case
        when is_in_conflict then 'the same name, but jurisdictions conflict'
        when age is null then 'the same name, but only as a trading name'
        when not is_settled then 'the name is not unique, and no address settles it'
    end as doubt,
    null::varchar as place
from weighed;
