-- Brings the index up to date for the changed records. It writes only the rows that differ.
truncate match_pending;

delete from match_records where record_id in (select record_id from temp.changed);
insert into match_records from temp.changed where fingerprint is not null;

-- A changed LEI is stored anew, so a filter on rowid skips nearly all of the table.
create or replace temp table changed_leis as
select record_id, lei, cik, list_concat([normalized_name], normalized_other_names, normalized_trading_names) as names, hq_site, legal_site
from gleif_entities
where rowid in (select rowid from gleif_entities semi join temp.wanted using (record_id));

create or replace temp view changed_lei_keys as
select record_id, {{template "mdm/key.sql" "'cik', cik"}} as match_key from temp.changed_leis where cik is not null
union all
select record_id, {{template "mdm/key.sql" "lei"}} from temp.changed_leis
union all
select record_id, {{template "mdm/key.sql" "unnest(names)"}} from temp.changed_leis;

create or replace temp table old_keys as from match_keys semi join {{template "mdm/few.sql" "wanted"}} using (record_id);

create or replace temp table sought_keys as
select distinct match_key
from (from temp.old_keys union all from temp.edgar_keys union all from temp.shared_keys union all from temp.changed_lei_keys);

create or replace temp table holders as from match_keys semi join {{template "mdm/few.sql" "sought_keys"}} using (match_key);

create or replace temp table new_keys as
from temp.edgar_keys
union
from temp.shared_keys
union
from temp.changed_lei_keys semi join (from temp.holders anti join temp.wanted using (record_id)) using (match_key);

create or replace temp table lost_keys as from temp.old_keys anti join temp.new_keys using (record_id, match_key);
create or replace temp table gained_keys as from temp.new_keys anti join temp.holders using (record_id, match_key);

delete from match_keys using temp.lost_keys as lost where match_keys.record_id = lost.record_id and match_keys.match_key = lost.match_key;
insert into match_keys from temp.gained_keys;

create or replace temp table old_occupants as from match_sites semi join {{template "mdm/few.sql" "wanted"}} using (record_id);
create or replace temp table left_sites as from temp.old_occupants anti join temp.new_occupants using (record_id, site_id, occupant);
create or replace temp table entered_sites as from temp.new_occupants anti join temp.old_occupants using (record_id, site_id, occupant);

delete from match_sites using temp.left_sites as gone where match_sites.record_id = gone.record_id and match_sites.site_id = gone.site_id;
insert into match_sites from temp.entered_sites;
