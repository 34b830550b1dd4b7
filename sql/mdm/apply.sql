{{- with .target -}}
delete from {{name .Name}}
where {{name .Key}} in (select {{name .Key}} from read_parquet($file_pattern, hive_partitioning = false) where action <> 'insert');

insert into {{name .Name}} by name
select * exclude (action) from read_parquet($file_pattern, hive_partitioning = false) where action <> 'delete';
{{- end}}
