comment on {{.kind}} {{name .table}} is {{text .doc}};
{{- range $column, $doc := .columns}}
comment on column {{name $.table}}.{{name $column}} is {{text $doc}};
{{- end}}
