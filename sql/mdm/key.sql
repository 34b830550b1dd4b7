{{- /* A hash of the expressions in the dot, as the index holds it. */ -}}
(hash({{.}}) >> 1)::bigint
{{- "" -}}
