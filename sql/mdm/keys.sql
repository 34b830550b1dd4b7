-- The keys of the records described so far. Every rule joins records on one of these, and on nothing else.
create or replace temp view edgar_keys as
select record_id, {{template "mdm/key.sql" "'cik', cik"}} as match_key from temp.described where cik is not null
union all
select record_id, {{template "mdm/key.sql" "'crd', crd"}} from temp.described where crd is not null
union all
select record_id, {{template "mdm/key.sql" "lei"}} from temp.described where lei is not null
union all
select record_id, {{template "mdm/key.sql" "name"}} from temp.names
union all
select record_id, block from temp.sightings;

-- Of an LEI's keys only those count that EDGAR has too, and its decisions. Without any, it can change no master.
create or replace temp table shared_keys as
with other_names as (
    select record_id, unnest(list_concat(normalized_other_names, normalized_trading_names)) as name from gleif_entities
)

select record_id, {{template "mdm/key.sql" "'cik', cik"}} as match_key
from gleif_entities
where cik in (select cik from temp.described where cik is not null)
union all
select record_id, {{template "mdm/key.sql" "lei"}}
from gleif_entities
where lei in (select lei from temp.described where lei is not null)
union all
select record_id, {{template "mdm/key.sql" "normalized_name"}} from gleif_entities where normalized_name in (select name from temp.names)
union all
select record_id, {{template "mdm/key.sql" "name"}} from other_names where name in (select name from temp.names)
union all
select record_id, {{template "mdm/key.sql" "'decision', decision_id"}}
from temp.decided{{if not .whole}} semi join temp.wanted using (record_id){{end}};

create or replace temp view new_occupants as
select record_id, site_id, coalesce(cik, {{template "mdm/key.sql" "company_name, first_name, last_name"}}) as occupant
from temp.sites
inner join temp.described using (record_id);
