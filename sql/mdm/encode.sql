select string_agg({{template "mdm/encoding.sql" .}}, '' order by position) as value
from {{if .is_stored}}match_effects{{else}}temp.effects{{end}}
where position between $first and $last;
