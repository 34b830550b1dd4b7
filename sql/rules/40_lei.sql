-- An LEI joins the CIK that GLEIF gives for it, or that states it on Form N-PORT or in
-- its submissions. Trusts and their series often state each other's, so where several
-- compete, an agreeing name comes first, and then the source in that order.
create or replace temp table links as
with claims as (
    select lei, registered_cik as cik, 0 as source_rank, 'GLEIF gives CIK ' || registered_cik || ' for LEI ' || lei as evidence
    from temp.records
    where registered_cik is not null
    union all
    select
        lei, cik, if(source = 'companies', 1, 2),
        concat('CIK ', cik, ' states LEI ', lei, if(source = 'companies', ' in a filing', ' in its submissions'))
    from temp.records
    where cik is not null and lei is not null
),

live as (
    select 'lei:' || lei as lei_id, 'cik:' || cik as cik_id, source_rank, evidence
    from claims
    anti join (select lei from temp.records where is_void) using (lei)
),

agreeing as (
    select distinct lei_id, cik_id
    from live
    inner join temp.namesakes as a on a.own_id = live.lei_id
    inner join temp.namesakes as b on b.own_id = live.cik_id and b.name = a.name
)

select
    lei_id as seeker, filer.master_id as target, if(agreeing.lei_id is null, 3, 0) + source_rank as weakness, live.evidence,
    null::varchar as doubt, null::varchar as place
from live
left join agreeing using (lei_id, cik_id)
inner join temp.parties as filer on filer.own_id = live.cik_id and not filer.is_person
-- A steward may have placed the LEI, or given the CIK another.
semi join temp.parties as unmoved on unmoved.own_id = live.lei_id and unmoved.master_id = live.lei_id
anti join (
    select master_id from temp.parties where rule = 'steward' and starts_with(own_id, 'lei:')
) as settled on settled.master_id = filer.master_id;
