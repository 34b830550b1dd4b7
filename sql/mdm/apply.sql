{{- range .targets}}
delete from {{name .Name}}
where {{name .Key}} in (
    select {{name .Key}} from {{template "mdm/effects.sql"}}
    where position between $first and $last and target = {{text .Name}} and action <> 'insert'
);

insert into {{name .Name}}
select {{range .Columns}}{{name .Name}}, {{end}}
from {{template "mdm/effects.sql"}}
where position between $first and $last and target = {{text .Name}} and action <> 'delete';
{{end}}
