delete from {{name .table}}
where rowid in (
    select rowid from {{name .table}}
    qualify row_number() over (partition by {{range $i, $column := .key}}{{if $i}}, {{end}}{{name $column}}{{end}} order by rowid) > 1
);
