-- What two masters, or a master and an LEI, have in common.
with members as (
    select master_id, record_id from bindings where master_id in ($a, $b)
    union
    select 'lei:' || lei, record_id from gleif_entities where lei in (substr($a, 5), substr($b, 5))
),

names as (
    select company_id as record_id, normalized_name as name from companies
    union all
    select person_id, concat_ws(' ', first_name, middle_name, last_name, suffix) from persons
    union all
    select cik, if(is_person, concat_ws(' ', first_name, middle_name, last_name, suffix), normalized_name) from entities
    union all
    select cik, normalized_name from entity_former_names
    union all
    select record_id, unnest(list_concat([normalized_name], normalized_other_names, normalized_trading_names))
    from gleif_entities
    semi join members using (record_id)
),

named as (
    select distinct master_id, name from names inner join members using (record_id) where name is not null
),

sites as (
    select record_id, site_id from match_sites
    union all
    select record_id, {{template "mdm/key.sql" "site"}}
    from (select record_id, unnest(list_distinct([hq_site, legal_site])) as site from gleif_entities semi join members using (record_id))
),

shared_sites as (
    select site_id from sites inner join members using (record_id) group by site_id having count(distinct master_id) = 2
),

shared_companies as (
    select subject_cik
    from roles
    inner join members on members.record_id = roles.person_id
    where subject_cik is not null
    group by subject_cik
    having count(distinct master_id) = 2
)

select
    starts_with($a, 'cik:') and starts_with($b, 'cik:') as have_ciks,
    (select count(*) = 2 from (
        select lei from master_companies where master_id in ($a, $b) and lei is not null
        union
        select id[5:] from (select unnest([$a, $b]) as id) where starts_with(id, 'lei:')
    )) as have_leis,
    (
        select list(distinct reason order by reason) from review_queue
        where (master_id = $a and list_contains(candidates, $b)) or (master_id = $b and list_contains(candidates, $a))
    ) as doubts,
    (select list(name order by name) from named where master_id = $a) as names_of_a,
    (select list(name order by name) from named where master_id = $b) as names_of_b,
    (select count(*) from shared_companies) as companies,
    (select count(*) from shared_sites anti join match_crowded_sites using (site_id)) as addresses,
    (select count(*) from shared_sites semi join match_crowded_sites using (site_id)) as crowded;
