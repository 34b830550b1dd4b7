-- keys with more than one row
select concat_ws(' ' {{range .key}}, {{name .}}{{end}})
from {{name .table}}
group by {{range $i, $column := .key}}{{if $i}}, {{end}}{{name $column}}{{end}}
having count(*) > 1
