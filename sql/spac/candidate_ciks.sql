select cik as value
from spac_candidates
where list_contains($confidences::varchar[], confidence)
{{- if .ciks}}
    and cik in (select unnest($ciks::bigint[]))
{{- end}}
order by cik;
