-- The rows that the scope should have in review_queue: the doubts that neither a
-- later rule nor a steward has settled.
create or replace temp table wanted_review_queue as
with apart as (
    select unnest([a.master_id, b.master_id]) as seeker, unnest([b.master_id, a.master_id]) as target
    from temp.pairings
    inner join temp.parties as a on a.own_id = pairings.a
    inner join temp.parties as b on b.own_id = pairings.b
    where pairings.action = 'split'
),

standing as (
    select doubts.* replace (candidate.master_id as target)
    from temp.doubts
    semi join temp.parties as unmoved on unmoved.own_id = doubts.seeker and unmoved.master_id = doubts.seeker
    inner join temp.parties as candidate on candidate.own_id = doubts.target
    where candidate.master_id <> doubts.seeker
),

-- An LEI that is no master is a candidate of the CIK, while that has no LEI.
oriented as (
    select
        step, rule, reason,
        if(master.master_id is null, target, seeker) as master_id,
        if(master.master_id is null, seeker, target) as candidate
    from standing
    anti join apart using (seeker, target)
    left join (select master_id from temp.winners) as master on master.master_id = standing.seeker
    where master.master_id is not null or target in (select master_id from temp.winners where lei is null)
),

strongest as (
    from oriented qualify rank() over (partition by master_id order by step, reason) = 1
)

select master_id, min(rule) as rule, min(reason) as reason, list_sort(list_distinct(list(candidate)))[:$candidates] as candidates
from strongest
group by master_id;
