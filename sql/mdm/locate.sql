-- One row per reference that the warehouse knows, with the record that stands for it.
with asked as (
    select distinct unnest($references::varchar[]) as reference
),

in_filings as (
    select 'filing:' || accession_number || ':' || position as reference, coalesce(person_id, company_id) as record_id, name
    from roles
    where accession_number in (select split_part(reference, ':', 2) from asked where starts_with(reference, 'filing:'))
),

found as (
    select reference, 0 as distance, record_id, master_id, rule, evidence, name
    from asked
    inner join in_filings using (reference)
    inner join bindings using (record_id)
    union all by name
    select reference, 1 as distance, record_id, master_id, rule, evidence
    from asked
    inner join bindings on bindings.own_id = asked.reference
    union all by name
    select reference, 2 as distance, master_id, 'lei' as rule, 'its filer states this LEI' as evidence
    from asked
    inner join master_companies on 'lei:' || master_companies.lei = asked.reference
    union all by name
    select reference, 3 as distance, record_id, name
    from asked
    inner join gleif_entities on gleif_entities.lei = asked.reference[5:]
),

nearest as (
    from found qualify row_number() over (partition by reference order by distance, record_id) = 1
),

-- A hash ID or a CRD number is kept as the first place where a filing names the record.
first_named as (
    select reference, 'filing:' || accession_number || ':' || position as place, roles.name
    from (from nearest where not regexp_matches(reference, '^(cik|lei|filing):'))
    inner join roles on coalesce(roles.person_id, roles.company_id) = record_id
    qualify row_number() over (partition by reference order by filing_date, accession_number, position) = 1
)

select
    reference, record_id, master_id, rule, evidence,
    coalesce(first_named.place, reference) as lasting,
    if(starts_with(lasting, 'filing:'), coalesce(first_named.name, nearest.name), coalesce(nearest.name, person.name, company.name)) as name,
    person.master_id is not null as is_person
from nearest
left join first_named using (reference)
left join master_persons as person using (master_id)
left join master_companies as company using (master_id);
