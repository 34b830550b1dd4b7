select value
from (
    {{- range $i, $_ := .targets}}
    {{if $i}}union all{{end}}
    select
        {{text .Name}} as target, action, row_number() over (partition by action order by master_id, {{name .Key}}) as position,
        json_array(target, action{{range .Columns}}, {{name .Name}}{{end}})::varchar as value
    from temp.{{name .Effects}}
    {{- end}}
)
where position <= $samples
order by target, action, position;
