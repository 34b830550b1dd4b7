-- Judges the links that a rule proposes, and moves the parties of those that hold.
--
-- temp.links has a row per seeker (a master that may join another), target and piece
-- of evidence. Less weakness is better, doubt is the rule's own objection, and place
-- is where the evidence is, if the target has no identifier.
create or replace temp table judged as
with pairs as (
    from temp.links
    qualify row_number() over (partition by seeker, target order by weakness, doubt nulls first, evidence) = 1
),

-- A count up to a row's weakness includes its ties, so only the one best counts 1.
ranked as (
    select * replace (
        coalesce(doubt, case
            when count(*) over (partition by seeker order by weakness) > 1 then 'another candidate is as good'
            {{- if .one_to_one}}
            when count(*) over (partition by target order by weakness) > 1 then 'another candidate is as good'
            {{- end}}
        end) as doubt
    )
    from pairs
),

moves as (
    from ranked where doubt is null
),

apart as (
    select a.master_id as a, b.master_id as b
    from temp.pairings
    inner join temp.parties as a on a.own_id = pairings.a
    inner join temp.parties as b on b.own_id = pairings.b
    where pairings.action = 'split'
),

forbidden as (
    select a as seeker, b as target from apart
    union all
    select b, a from apart
    union all
    select a.seeker, a.target
    from apart
    inner join moves as a on a.seeker = apart.a
    inner join moves as b on b.seeker = apart.b and b.target = a.target
),

-- No chains: a target stays put, and one without an identifier gathers at one place only.
chained as (
    select seeker from moves where target in (select seeker from moves)
    union all
    select seeker
    from moves
    inner join (select target, min(place) as place from moves where place is not null group by target) as hub using (target)
    where moves.place <> hub.place
)

select
    seeker, target, evidence,
    coalesce(doubt, case when seeker in (from chained) then 'only a chain of links joins them' end) as doubt
from ranked
anti join forbidden using (seeker, target);

insert into temp.doubts select $step, seeker, target, $rule, doubt from temp.judged where doubt is not null;

update temp.parties
set master_id = judged.target, rule = $rule, evidence = concat_ws('; ', parties.evidence, judged.evidence)
from temp.judged
where judged.seeker = parties.master_id and judged.doubt is null;
