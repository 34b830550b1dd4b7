-- The scope starts as the records that are described, and reaches those that have or had a key of theirs.
-- An address that became crowded, or ceased to be, changes the evidence of all who use it.
create or replace temp table scope as from temp.wanted;

create or replace temp table reached as
from (
    select record_id from temp.holders
    union
    select record_id from temp.dirty_occupants semi join temp.flipped_sites using (site_id)
)
anti join temp.scope using (record_id);

truncate temp.wanted;
