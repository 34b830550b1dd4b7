-- The effects that give each table its wanted rows, retractions included.
{{- if not .whole}}

-- The keys of the stored rows that this plan answers for.
create or replace temp table scope_by_record_id as from temp.scope;

create or replace temp table scope_by_master_id as
select distinct master_id from bindings semi join {{template "mdm/few.sql" "scope"}} using (record_id);
{{- end}}
{{- range .targets}}

create or replace temp table {{name .Effects}} as
with stored as not materialized (
    from {{name .Name}}{{if not $.whole}} semi join {{template "mdm/few.sql" print "scope_by_" .Key}} using ({{name .Key}}){{end}}
),

effects as (
    select if(stored.{{name .Key}} is null, 'insert', 'update') as action{{range .Columns}}, wanted.{{name .Name}}{{end}}
    from temp.{{name (print "wanted_" .Name)}} as wanted
    left join stored on stored.{{name .Key}} = wanted.{{name .Key}}
    where false{{range .Columns}} or wanted.{{name .Name}} is distinct from stored.{{name .Name}}{{end}}
    union all by name
    select 'delete' as action, columns('^({{.Key}}|master_id)$')
    from stored
    anti join temp.{{name (print "wanted_" .Name)}} using ({{name .Key}})
)

select *, strlen(concat(unpack(columns(* exclude (action))::varchar))) as bytes from effects;
{{- end}}

create or replace temp view effects as
{{- range $i, $_ := .targets}}
{{if $i}}union all {{end}}select {{text .Name}} as target, action, master_id, bytes from temp.{{name .Effects}}
{{- end}};
