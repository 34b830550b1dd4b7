-- The inner join keeps the hash table on the few staged keys, however large the table has grown.
insert into {{name .table}}
select * from temp.staged_rows
anti join (
    select {{name .key}} from {{name .table}} semi join temp.staged_rows using ({{name .key}})
) using ({{name .key}});
{{- if eq .table "persons" "companies"}}

-- A party comes with each batch that has roles for it, whether or not it is known.
insert into match_pending
select {{name .key}} from temp.staged_rows
anti join (
    select record_id from match_pending semi join temp.staged_rows on record_id = {{name .key}}
) on record_id = {{name .key}};
{{- end}}
