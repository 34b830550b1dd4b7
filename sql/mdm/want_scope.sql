-- The changed records are described already.
create or replace temp table wanted as from temp.scope anti join temp.changed using (record_id);
