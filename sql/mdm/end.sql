-- Undoes begin.sql. Temporary tables would hold their memory for as long as the warehouse is open.
reset preserve_insertion_order;
{{- range .objects}}
drop {{.Kind}} temp.{{name .Name}};
{{- end}}
