-- One row per file to write, with a hash of its rows that their order does not change.
-- Nested values are hashed as text, since an empty list hashes as NULL does.
select
    {{if .date}}coalesce(year({{name .date}}), 0){{else}}0{{end}} as year,
    count(*) as rows,
    sum(hash(
        {{- range $i, $column := .columns}}{{if $i}}, {{end}}{{name $column.Name}}{{if $column.IsNested}}::varchar{{end}}{{end -}}
    ))::varchar as hash
from {{name .table}}
group by 1
order by 1;
