-- The inner join keeps the hash table on the few staged keys, however large the table has grown.
insert into {{name .table}}
select * from temp.staged_rows
anti join (
    select {{name .key}} from {{name .table}} semi join temp.staged_rows using ({{name .key}})
) using ({{name .key}});
