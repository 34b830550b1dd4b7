-- What the rules compare, for the parties that have anyone to be compared with.

-- One row per company and name that another company has too.
create or replace temp table namesakes as
with repeated as (
    from temp.names where hash(name) in (select hash(name) from temp.names group by all having count(*) > 1)
),

-- Funds often type the name of a relative beside an LEI, so GLEIF's own names replace theirs.
held as (
    select name, own_id, min(age) as age
    from repeated
    inner join temp.records using (record_id)
    where not is_person and not (source = 'companies' and own_id in (select own_id from temp.records where source = 'gleif_entities'))
    group by name, own_id
)

select name, own_id, split_part(own_id, ':', 1) as kind, age
from held
semi join (select name from held group by name having count(*) > 1) using (name);

create or replace temp table namesake_records as
select record_id, own_id from temp.records semi join temp.namesakes using (own_id);

-- Where each of them is organised, and the countries that it is known in.
create or replace temp table whereabouts as
with latest as (
    select own_id, arg_max(jurisdiction, priority) as jurisdiction, arg_max(address_id, priority) as address_id
    from temp.facts
    inner join temp.namesake_records using (record_id)
    group by own_id
)

select latest.own_id, formed.region, formed.country, located.country as address_country
from latest
left join temp.places as formed on formed.code = latest.jurisdiction
left join temp.postal using (address_id)
left join temp.places as located on located.code = postal.state_or_country;

create or replace temp table company_sites as
select distinct own_id, site
from temp.sites
inner join temp.namesake_records using (record_id)
anti join match_crowded_sites using (site_id);

-- One row per person and place where another has the same surname and initial.
-- Between companies, an initial is not enough of a first name.
create or replace temp table person_sightings as
with shared as (
    from temp.sightings
    semi join (select block from temp.sightings group by block having min(record_id) <> max(record_id)) using (block)
)

select
    own_id, block, site is null as is_at_company, coalesce(site, 'CIK ' || subject_cik) as place,
    first_name, coalesce(split_part(middle_name, ' ', 1), '') as middle_name, coalesce(suffix, '') as suffix
from shared
inner join temp.records using (record_id)
anti join match_crowded_sites using (site_id)
where is_person and (site is null or length(first_name) > 1);
