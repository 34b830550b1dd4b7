-- The effects that give each table its wanted rows, retractions included.
{{- if not .whole}}

-- The keys of the stored rows that this plan answers for.
create or replace temp table scope_by_record_id as from temp.scope;

create or replace temp table scope_by_master_id as
select distinct master_id from bindings semi join {{template "mdm/few.sql" "scope"}} using (record_id);
{{- end}}
{{- range .targets}}

create or replace temp table {{name .Effects}} as
with stored as (
    from {{name .Name}}{{if not $.whole}} semi join {{template "mdm/few.sql" print "scope_by_" .Key}} using ({{name .Key}}){{end}}
),

effects as (
    select
        case when wanted.{{name .Key}} is null then 'delete' when stored.{{name .Key}} is null then 'insert' else 'update' end as action
        {{- $key := .Key}}
        {{- range .Columns}},
        {{if eq .Name $key "master_id"}}coalesce(wanted.{{name .Name}}, stored.{{name .Name}}) as {{name .Name}}{{else}}wanted.{{name .Name}}{{end}}
        {{- end}}
    from temp.{{name (print "wanted_" .Name)}} as wanted
    full join stored on stored.{{name .Key}} = wanted.{{name .Key}}
    where false{{range .Columns}} or wanted.{{name .Name}} is distinct from stored.{{name .Name}}{{end}}
)

select *, strlen(concat(unpack(columns(* exclude (action))::varchar))) as bytes from effects;
{{- end}}

-- Their memory is needed for the batches.
drop table temp.facts;
drop table temp.other_facts;
drop table temp.postal;
drop table temp.records;

create or replace temp view effects as
{{- range $i, $_ := .targets}}
{{if $i}}union all {{end}}select {{text .Name}} as target, action, master_id, bytes from temp.{{name .Effects}}
{{- end}};
