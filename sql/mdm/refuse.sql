-- Takes the effects that no batch can hold out of the plan.
create or replace temp table oversized as from temp.effects where bytes > $batch_bytes;

insert into match_refusals select target, master_id, bytes from temp.oversized;

-- No row may name a master that is not there, so such rows wait with theirs.
create or replace temp view unborn as
select master_id from temp.oversized where action = 'insert' and target in ('master_companies', 'master_persons');

-- A binding that cannot be updated is retracted, since its old master may go.
update temp.bindings_effects
set action = 'delete', source = null, own_id = null, rule = null, evidence = null, bytes = strlen(master_id || record_id)
where action = 'update' and (bytes > $batch_bytes or master_id in (from temp.unborn));
{{- range .targets}}

delete from temp.{{name .Effects}} where bytes > $batch_bytes or (action <> 'delete' and master_id in (from temp.unborn));
{{- end}}
