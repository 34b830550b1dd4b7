-- Names that have all the words, in any order: EDGAR puts a person's last name first.
with names as (
    select cik, name from entities
    union all by name
    select cik, name from entity_former_names
    union all by name
    select master_id, name from master_companies
    union all by name
    select master_id, name from master_persons
),

found as (
    select * from names
    where true
    {{- range $i, $_ := .words}}
        and regexp_matches(name, '(?i)(^|[^\pL\d])' || ($words::varchar[])[{{$i}} + 1])
    {{- end}}
)
{{template "profile/parties.sql"}}
