-- Gives each key in scope exactly its staged rows, and touches no key that has them already.
create or replace temp table changed_keys as
with stored as (
    select * from {{name .table}} semi join temp.{{name .scope}} as scope using ({{name .key}})
),

wanted as (
    select * from temp.staged_rows semi join temp.{{name .scope}} as scope using ({{name .key}})
)

select {{name .key}} from (from stored except all from wanted)
union
select {{name .key}} from (from wanted except all from stored);

delete from {{name .table}} where {{name .key}} in (from temp.changed_keys);

insert into {{name .table}}
select * from temp.staged_rows semi join temp.changed_keys using ({{name .key}});
{{- if eq .table "entities" "entity_former_names"}}

insert into match_pending
select cik from temp.changed_keys
anti join (select record_id from match_pending semi join temp.changed_keys on record_id = cik) on record_id = cik;
{{- end}}
