-- Parties that a steward has merged, directly or through others, join the one with
-- the strongest identifier. This comes before the other rules so that they build on
-- it, and so that it cannot join two masters that a weak link led to.
create or replace temp table links as
with recursive merges as (
    select decision_id, unnest([pairings.a, pairings.b]) as a, unnest([pairings.b, pairings.a]) as b
    from temp.pairings
    inner join temp.parties as one on one.own_id = pairings.a
    inner join temp.parties as other on other.own_id = pairings.b
    where pairings.action = 'merge' and one.is_person = other.is_person
),

-- Union drops the pairs that it has seen, so this ends.
connected (seeker, target) as (
    select a, a from merges
    union
    select connected.seeker, merges.b from connected inner join merges on merges.a = connected.target
),

strongest as (
    from connected
    qualify row_number() over (
        partition by seeker
        order by list_position(['cik', 'lei', 'crd', 'person-crd'], split_part(target, ':', 1)), length(target), target
    ) = 1
)

select seeker, target, 0 as weakness, 'merged by decision ' || decision_id as evidence, null::varchar as doubt, null::varchar as place
from strongest
inner join merges on merges.a = strongest.seeker
where seeker <> target;
