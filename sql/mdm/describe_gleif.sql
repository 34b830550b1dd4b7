-- Adds what GLEIF says of the records in temp.wanted to the working tables.
create or replace temp table registered as
select
    record_id, lei, cik, series_id, name, jurisdiction_place, updated_at, hq_street1, hq_street2, hq_city, hq_place, hq_postal_code,
    hq_site, legal_site, normalized_name, normalized_other_names, normalized_trading_names,
    coalesce(registration_status in ('DUPLICATE', 'ANNULLED'), false) as is_void
from gleif_entities
semi join {{template "mdm/few.sql" "wanted"}} using (record_id);

insert into temp.described by name
select
    record_id, 'gleif_entities' as source, false as is_person, lei, cik as registered_cik,
    cik is not null or series_id is not null as is_in_edgar, is_void
from temp.registered;

insert into temp.facts by name
select
    record_id, {{template "mdm/priority.sql"}} as priority, 'gleif:' || lei as source, name, jurisdiction_place as jurisdiction,
    if(coalesce(hq_street1, hq_city, hq_place) is not null, record_id, null) as address_id
from (select *, 3 as source_rank, updated_at::date as stated_on, record_id as tie_break from temp.registered);

insert into temp.postal
select record_id, hq_street1, hq_street2, hq_city, hq_place, hq_postal_code, hq_site from temp.registered;

insert into temp.names
with live as (from temp.registered where not is_void)

select record_id, normalized_name, 0 from live where normalized_name is not null
union all
select record_id, unnest(normalized_other_names), 2 from live
union all
select record_id, unnest(normalized_trading_names), null from live;

insert into temp.sites
select record_id, site, {{template "mdm/key.sql" "site"}}
from (select record_id, unnest([hq_site, nullif(legal_site, hq_site)]) as site from temp.registered)
where site is not null;

drop table temp.registered;
