-- Brings the index up to date for the records that the working tables describe.
-- Every rule joins records on one of these keys, and on nothing else.
create or replace temp view new_keys as
with keys as (
    select record_id, hash('cik', coalesce(cik, registered_cik)) as match_key from temp.described where coalesce(cik, registered_cik) is not null
    union all
    select record_id, hash('crd', crd) from temp.described where crd is not null
    union all
    select record_id, hash(lei) from temp.described where lei is not null
    union all
    select record_id, hash(name) from temp.names
    union all
    select record_id, hash('decision', decision_id) from temp.decided semi join temp.described using (record_id)
)

select record_id, (match_key >> 1)::bigint as match_key from keys
union all
select record_id, block from temp.sightings;

create or replace temp view new_occupants as
select record_id, site_id, coalesce(cik, {{template "mdm/key.sql" "company_name, first_name, last_name"}}) as occupant
from temp.sites
inner join temp.described using (record_id)
where source <> 'gleif_entities';

truncate match_pending;

{{- if .whole}}

truncate match_records;
truncate match_keys;
truncate match_sites;
truncate match_refusals;

insert into match_records from temp.changed where fingerprint is not null;
insert into match_keys from temp.new_keys;
insert into match_sites from temp.new_occupants;
{{- else}}

delete from match_records where record_id in (select record_id from temp.changed);
insert into match_records from temp.changed where fingerprint is not null;

create or replace temp table old_keys as select rowid as row, * from match_keys semi join {{template "mdm/few.sql" "wanted"}} using (record_id);
create or replace temp table old_occupants as select rowid as row, * from match_sites semi join {{template "mdm/few.sql" "wanted"}} using (record_id);

-- Old and new values alike are dirty: a name that a record gives up may become unique.
create or replace temp table seen_keys as select match_key from temp.old_keys union select match_key from temp.new_keys;

create or replace temp table holders as from match_keys semi join {{template "mdm/few.sql" "seen_keys"}} using (match_key);

-- An LEI that has changed is not indexed for that alone.
create or replace temp table kept_keys as
with strangers as (
    select record_id from temp.described where source = 'gleif_entities'
    except select record_id from temp.reached
    except select record_id from temp.decided
    except select own.record_id from temp.new_keys as own inner join temp.holders using (match_key) where holders.record_id <> own.record_id
)

select distinct * from temp.new_keys anti join strangers using (record_id);

delete from match_keys where rowid in (select row from temp.old_keys anti join temp.kept_keys using (record_id, match_key));
insert into match_keys from temp.kept_keys anti join temp.old_keys using (record_id, match_key);

create or replace temp table left_sites as from temp.old_occupants anti join temp.new_occupants using (record_id, site_id, occupant);
create or replace temp table entered_sites as from temp.new_occupants anti join temp.old_occupants using (record_id, site_id, occupant);

delete from match_sites where rowid in (select row from temp.left_sites);
insert into match_sites from temp.entered_sites;
{{- end}}
