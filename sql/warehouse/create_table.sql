create {{if .stage}}or replace temp table{{else}}table if not exists{{end}} {{name .table}} (
{{- range .columns}}
    {{name .Name}} {{.SQLType}},
{{- end}}
);
