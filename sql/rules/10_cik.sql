-- Gives each record the ID of the strongest identifier that it states. Records with
-- one ID are one party, and each party starts as its own master. No later rule
-- moves a party that has a CIK, so two CIKs are never merged by a rule.
create or replace temp table records as
-- A split of two records that state the same identifier says that one of them states it wrongly.
with stated_by_side as (
    select decision_id, side, record_id, sides.accession_number, coalesce(
        'cik:' || coalesce(sides.cik, if(sides.lei is null, described.cik, null)),
        'lei:' || coalesce(sides.lei, described.lei),
        'crd:' || described.crd
    ) as identifier
    from temp.sides
    inner join temp.decided using (decision_id, side)
    inner join temp.described using (record_id)
    where action = 'split'
),

disowned as (
    select arg_min(a.record_id, a.side) as record_id
    from stated_by_side as a
    inner join stated_by_side as b on a.decision_id = b.decision_id and a.side <> b.side and a.identifier = b.identifier
    where a.accession_number is not null
    group by a.decision_id
),

stated as not materialized (
    select
        described.* replace (
            if(disowned.record_id is null, cik, null) as cik,
            if(disowned.record_id is null, lei, null) as lei,
            if(disowned.record_id is null, crd, null) as crd
        ),
        if(is_person, last_name, split_part(company_name, ' ', 1)) as lead_word
    from temp.described
    left join (select distinct record_id from disowned) as disowned using (record_id)
),

-- Forms differ in how they tell a person from a company, but a CIK is only one. It is a
-- company if any record says so, unless that is a passing mention under another name.
disputed as (
    from stated semi join (
        select cik from (from stated where not is_person) semi join (from stated where is_person) using (cik)
    ) using (cik)
),

kinds as (
    select
        disputed.cik,
        not bool_or(not disputed.is_person and (
            filer.cik is null or not filer.is_person or filer.company_name is not distinct from disputed.company_name
            or disputed.record_id in (from temp.issuers)
        )) as is_person
    from disputed
    left join disputed as filer on filer.cik = disputed.cik and filer.source = 'entities'
    group by disputed.cik
),

-- Filers give a firm's CRD number for its agents, so a number stands for its commonest name only.
-- FINRA numbers people and firms separately.
crd_owners as (
    select crd, is_person, lead_word
    from stated
    where crd is not null
    group by crd, is_person, lead_word
    qualify row_number() over (partition by crd, is_person order by count(*) desc, lead_word) = 1
)

select
    stated.* replace (coalesce(kinds.is_person, stated.is_person) as is_person),
    case
        when stated.cik is not null then 'cik:' || stated.cik
        when stated.lei is not null then 'lei:' || stated.lei
        when crd_owners.crd is not null then if(stated.is_person, 'person-crd:', 'crd:') || stated.crd
        else if(stated.is_person, 'person:', 'company:') || stated.record_id
    end as own_id
from stated
left join crd_owners using (crd, is_person, lead_word)
left join kinds using (cik);

drop table temp.described;

-- An LEI that a filer states is a party too, whether or not GLEIF is loaded.
create or replace temp table parties as
with members as (
    select own_id, is_person, if(cik is not null or contains(own_id, 'crd:'), crd, null) as crd from temp.records
    union all
    select 'lei:' || lei, false, null from temp.records where cik is not null and lei is not null
)

select own_id, own_id as master_id, is_person, min(crd) as crd, null::varchar as rule, null::varchar as evidence
from members
group by own_id, is_person;

-- The parties that the steward's decisions name.
create or replace temp table subjects as
select distinct decision_id, side, action, coalesce('cik:' || sides.cik, 'lei:' || sides.lei, records.own_id) as own_id
from temp.sides
inner join temp.decided using (decision_id, side)
inner join temp.records using (record_id);

create or replace temp table pairings as
select decision_id, a.action, a.own_id as a, b.own_id as b
from temp.subjects as a
inner join temp.subjects as b using (decision_id)
where a.side < b.side;
