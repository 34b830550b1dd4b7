{{- range .objects}}
drop {{.Kind}} temp.{{name .Name}};
{{- end}}
