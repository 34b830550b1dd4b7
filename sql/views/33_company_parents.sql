-- One row per company that reports a parent to GLEIF: who consolidates its
-- accounts, directly and at the top.
--
-- master_id: The row in master_companies.
-- cik: The company's CIK.
-- lei: Its LEI.
-- name: Its name.
-- direct_parent_lei: Its direct parent.
-- direct_parent_name: That parent's name in GLEIF.
-- direct_parent_master_id: That parent's master, if it appears in EDGAR.
-- ultimate_parent_lei: Its ultimate parent.
-- ultimate_parent_name: That parent's name in GLEIF.
-- ultimate_parent_master_id: That parent's master, if it appears in EDGAR.
create view company_parents as
with standing as (
    select lei, parent_lei, relationship_type
    from gleif_relationships
    where relationship_status = 'ACTIVE'
        and deleted_at is null
        and coalesce(registration_status, '') not in ('ANNULLED', 'DUPLICATE', 'RETIRED')
    qualify row_number() over (
        partition by lei, relationship_type order by published_at desc, updated_at desc, parent_lei
    ) = 1
),

parents as (
    select
        lei,
        min(parent_lei) filter (relationship_type = 'IS_DIRECTLY_CONSOLIDATED_BY') as direct_lei,
        min(parent_lei) filter (relationship_type = 'IS_ULTIMATELY_CONSOLIDATED_BY') as ultimate_lei
    from standing
    group by lei
)

select
    company.master_id,
    company.cik,
    company.lei,
    company.name,
    parents.direct_lei as direct_parent_lei,
    direct.name as direct_parent_name,
    direct_master.master_id as direct_parent_master_id,
    parents.ultimate_lei as ultimate_parent_lei,
    ultimate.name as ultimate_parent_name,
    ultimate_master.master_id as ultimate_parent_master_id
from master_companies as company
inner join parents using (lei)
left join gleif_entities as direct on direct.lei = parents.direct_lei
left join master_companies as direct_master on direct_master.lei = parents.direct_lei
left join gleif_entities as ultimate on ultimate.lei = parents.ultimate_lei
left join master_companies as ultimate_master on ultimate_master.lei = parents.ultimate_lei
where coalesce(parents.direct_lei, parents.ultimate_lei) is not null;
