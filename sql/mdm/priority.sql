{{- /* Source rank, then recency, then a tie-break that no order of arrival changes. */ -}}
(source_rank * 10000000 + coalesce(stated_on - date '0001-01-01', 0))::hugeint * 10000000000000000000000000 + tie_break
{{- "" -}}
