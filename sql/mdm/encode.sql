select string_agg({{template "mdm/encoding.sql" .}}, '' order by position) as value
from {{template "mdm/effects.sql"}}
where position between $first and $last;
