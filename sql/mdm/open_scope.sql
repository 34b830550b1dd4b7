-- The scope starts as EDGAR's changed records, and reaches all that have or had a dirty key.
-- An address that became crowded, or ceased to be, changes the evidence of all who use it.
create or replace temp table scope as from temp.wanted anti join temp.changed_leis using (record_id);

create or replace temp table reached as
from (
    select record_id from temp.holders
    union
    select record_id from temp.new_keys
    union
    select record_id from temp.dirty_occupants semi join temp.flipped_sites using (site_id)
)
anti join temp.scope using (record_id);

truncate temp.wanted;
