insert into {{name .table}}
select * from temp.staged_rows anti join {{name .table}} using ({{name .key}});
