{{- /* An effect's canonical encoding: one line of JSON with its table, its action and its row. */ -}}
case target
{{- range .targets}}
    when {{text .Name}} then json_array(target, action{{range .Columns}}, {{name .Name}}{{end}})::varchar
{{- end}}
    else ''
end || chr(10)
{{- "" -}}
