-- Adds what EDGAR says of all records, or of those in temp.wanted, to the working tables.
create or replace temp {{if .whole}}view{{else}}table{{end}} filers as
select
    cik, name, is_person, first_name, middle_name, last_name, suffix, normalized_name,
    lei, state_of_incorporation, phone_id, business_address_id, mailing_address_id
from entities
{{- if not .whole}}
semi join {{template "mdm/few.sql" "wanted"}} as wanted on wanted.record_id = entities.cik
{{- end}};

insert into temp.facts by name
with stated as (
    select cik, 5 as source_rank, name, state_of_incorporation as jurisdiction, business_address_id as address_id, phone_id from temp.filers
    union all
    select cik, 4, null, null, mailing_address_id, null
    from temp.filers
    where mailing_address_id is not null and mailing_address_id is distinct from business_address_id
)

select cik as record_id, {{template "mdm/priority.sql"}} as priority, 'submissions:' || cik as source, name, jurisdiction, address_id, phone_id
from (select *, null::date as stated_on, -cik as tie_break from stated);

-- Where each record appears. The roles' text is left to describe_roles.sql, which reads it once.
create or replace temp table presence as
select distinct coalesce(person_id, company_id) as record_id, address_id, subject_cik
from roles
{{- if not .whole}}
semi join temp.wanted on wanted.record_id = coalesce(person_id, company_id)
{{- end}}
union all
select cik, business_address_id, null from temp.filers where business_address_id is not null
union all
select cik, mailing_address_id, null from temp.filers where mailing_address_id is not null;

insert into temp.described by name
select person_id as record_id, 'persons' as source, true as is_person, cik, crd, first_name, middle_name, last_name, suffix
from persons
semi join temp.presence on presence.record_id = persons.person_id
union all by name
select company_id as record_id, 'companies' as source, false as is_person, cik, crd, lei, normalized_name as company_name
from companies
semi join temp.presence on presence.record_id = companies.company_id
union all by name
select
    cik as record_id, 'entities' as source, is_person, cik, lei, normalized_name as company_name,
    first_name, middle_name, last_name, suffix
from temp.filers;

create or replace temp view new_records as from temp.described{{if not .whole}} semi join temp.wanted using (record_id){{end}};

insert into temp.issuers
select record_id from temp.new_records semi join (select record_id, subject_cik as cik from temp.presence) using (record_id, cik) where source = 'companies';

insert into temp.names
select record_id, company_name, if(source = 'entities', 0, 1) from temp.new_records where not is_person and company_name is not null
union all
select cik, normalized_name, 2 from entity_former_names semi join temp.filers using (cik) where normalized_name is not null;

insert into temp.postal
select address_id, street1, street2, city, state_or_country, postal_code, {{template "mdm/site.sql" ""}}
from addresses
semi join temp.presence using (address_id)
anti join temp.postal using (address_id);

insert into temp.sites
select record_id, site, {{template "mdm/key.sql" "site"}} as site_id
from (select distinct record_id, address_id from temp.presence where address_id is not null)
inner join temp.postal using (address_id)
where site is not null;

insert into temp.sightings
with people as (
    select record_id, hash(last_name, first_name[1]) as surname
    from temp.new_records
    where is_person and first_name is not null and last_name is not null
),

companies_of as (
    select distinct record_id, subject_cik from temp.presence where subject_cik is not null
)

select record_id, {{template "mdm/key.sql" "surname, subject_cik"}}, subject_cik, null, null
from companies_of
inner join people using (record_id)
union all
select record_id, {{template "mdm/key.sql" "surname, site_id"}}, null, site, site_id
from temp.sites
inner join people using (record_id);

drop {{if .whole}}view{{else}}table{{end}} temp.filers;
drop table temp.presence;
