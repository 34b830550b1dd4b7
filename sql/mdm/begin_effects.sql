create or replace temp table effects as from match_effects limit 0;

{{- if not .whole}}

-- The keys of the stored rows that this plan answers for.
create or replace temp view scope_by_record_id as from temp.scope;

create or replace temp table scope_by_master_id as
select distinct master_id from bindings semi join temp.scope using (record_id);
{{- end}}
