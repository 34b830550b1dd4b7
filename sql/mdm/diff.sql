-- Adds the effects that give one table its wanted rows, retractions included.
insert into temp.effects by name
with stored as (
    from {{name .table}}{{if not .whole}} semi join temp.{{name (print "scope_by_" .key)}} using ({{name .key}}){{end}}
),

differences as (
    select if(stored.{{name .key}} is null, 'insert', 'update') as action{{range .columns}}, wanted.{{name .Name}}{{end}}
    from temp.{{name (print "wanted_" .table)}} as wanted
    left join stored on stored.{{name .key}} = wanted.{{name .key}}
    where false{{range .columns}} or wanted.{{name .Name}} is distinct from stored.{{name .Name}}{{end}}
    union all by name
    select distinct 'delete' as action, columns('^({{.key}}|master_id)$')
    from stored
    anti join temp.{{name (print "wanted_" .table)}} using ({{name .key}})
)

select (select count(*) from temp.effects) + row_number() over () as position, $table as target, * from differences;
