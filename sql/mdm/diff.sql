-- Writes the effects that give each table its wanted rows, retractions included.
{{- if not .whole}}

-- The keys of the stored rows that this plan answers for.
create or replace temp view scope_by_record_id as from temp.scope;

create or replace temp table scope_by_master_id as
select distinct master_id from bindings semi join temp.scope using (record_id);
{{- end}}

copy (
    {{- range $i, $_ := .targets}}
    {{if $i}}union all by name{{end}}
    (
        with stored as not materialized (
            from {{name .Name}}{{if not $.whole}} semi join temp.{{name (print "scope_by_" .Key)}} using ({{name .Key}}){{end}}
        )

        select
            {{text .Name}} as target, if(stored.{{name .Key}} is null, 'insert', 'update') as action
            {{- range .Columns}}, wanted.{{name .Name}}{{end}}
        from temp.{{name (print "wanted_" .Name)}} as wanted
        left join stored on stored.{{name .Key}} = wanted.{{name .Key}}
        where false{{range .Columns}} or wanted.{{name .Name}} is distinct from stored.{{name .Name}}{{end}}
        union all by name
        select {{text .Name}} as target, 'delete' as action, columns('^({{.Key}}|master_id)$')
        from stored
        anti join temp.{{name (print "wanted_" .Name)}} using ({{name .Key}})
    )
    {{- end}}
) {{template "mdm/to_plan.sql"}};
