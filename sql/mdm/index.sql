-- Brings the index up to date for the changed records, which the working tables
-- describe. Every rule joins records on one of these keys, and on nothing else.
create or replace temp table edgar_keys as
with keys as (
    select record_id, hash('cik', cik) as match_key from temp.described where cik is not null
    union all
    select record_id, hash('crd', crd) from temp.described where crd is not null
    union all
    select record_id, hash(lei) from temp.described where lei is not null
    union all
    select record_id, hash(name) from temp.names
    union all
    select record_id, hash('decision', decision_id) from temp.decided semi join temp.changed using (record_id)
)

select record_id, (match_key >> 1)::bigint as match_key from keys;

create or replace temp table gleif_keys as
with registered as {{if .whole}}not {{end}}materialized (
    select record_id, lei, cik, normalized_name, list_concat(normalized_other_names, normalized_trading_names) as other_names, hq_site, legal_site
    from gleif_entities
    {{- if not .whole}}
    semi join temp.changed using (record_id)
    {{- end}}
),

keys as (
    select record_id, hash(lei) as match_key, false as is_site from registered
    union all
    select record_id, hash('cik', cik), false from registered where cik is not null
    union all
    select record_id, hash(normalized_name), false from registered where normalized_name is not null
    union all
    select record_id, hash(unnest(other_names)), false from registered where len(other_names) > 0
    union all
    select record_id, hash(hq_site), true from registered where hq_site is not null
    union all
    select record_id, hash(legal_site), true from registered where legal_site is not null and legal_site is distinct from hq_site
)

select record_id, (match_key >> 1)::bigint as match_key, is_site from keys;

create or replace temp view new_keys as
from temp.edgar_keys
union all
select record_id, block from temp.sightings
union all
select record_id, match_key from temp.gleif_keys where not is_site;

create or replace temp view new_occupants as
select record_id, site_id, coalesce(cik, (hash(company_name, first_name, last_name) >> 1)::bigint) as occupant
from temp.sites
inner join temp.described using (record_id)
union all
select record_id, match_key, record_id from temp.gleif_keys where is_site;

truncate match_pending;

{{- if .whole}}

truncate match_records;
truncate match_keys;
truncate match_sites;
truncate match_crowded_sites;
truncate match_refusals;
{{- else}}

-- Old and new values alike are dirty: a name that a record gives up may become unique.
create or replace temp table frontier as
select match_key from match_keys semi join temp.changed using (record_id)
union
select match_key from temp.new_keys;

create or replace temp table dirty_sites as
select site_id from match_sites semi join temp.changed using (record_id)
union
select site_id from temp.new_occupants;

delete from match_records where record_id in (select record_id from temp.changed);
delete from match_keys where record_id in (select record_id from temp.changed);
delete from match_sites where record_id in (select record_id from temp.changed);
{{- end}}

insert into match_records from temp.changed where fingerprint is not null;
insert into match_keys from temp.new_keys;
insert into match_sites from temp.new_occupants;

create or replace temp table crowded as
with occupants as (
    from match_sites{{if not .whole}} semi join temp.dirty_sites using (site_id){{end}}
),

busy as (
    select site_id from occupants group by site_id having count(*) > $crowd
)

select site_id from occupants semi join busy using (site_id) group by site_id having count(distinct occupant) > $crowd;

{{- if .whole}}

insert into match_crowded_sites from temp.crowded;
{{- else}}

create or replace temp table flipped_sites as
(from temp.crowded except from match_crowded_sites)
union all
(from match_crowded_sites semi join temp.dirty_sites using (site_id) except from temp.crowded);

delete from match_crowded_sites where site_id in (from temp.flipped_sites);
insert into match_crowded_sites from temp.crowded semi join temp.flipped_sites using (site_id);

-- An address that became crowded, or ceased to be, changes the evidence of all who use it.
create or replace temp table reached as
select record_id from match_sites semi join temp.flipped_sites using (site_id) anti join temp.changed using (record_id)
union
select record_id from match_keys semi join temp.frontier using (match_key) anti join temp.changed using (record_id);

create or replace temp table scope as select record_id from temp.changed;
create or replace temp table seen_keys as from temp.frontier;
{{- end}}
