-- The scope starts as EDGAR's changed records, and reaches all that share a dirty key.
create or replace temp table scope as from temp.wanted anti join temp.changed_leis using (record_id);

-- Old and new values alike are dirty: a name that a record gives up may become unique.
create or replace temp table seen_keys as
select distinct match_key from (from temp.old_keys union all from temp.new_keys) semi join temp.wanted using (record_id);

-- An address that became crowded, or ceased to be, changes the evidence of all who use it.
create or replace temp table reached as
from (
    select record_id from (from temp.holders union all from temp.gained_keys) semi join temp.seen_keys using (match_key)
    union
    select record_id from temp.dirty_occupants semi join temp.flipped_sites using (site_id)
)
anti join temp.scope using (record_id);

truncate temp.wanted;
