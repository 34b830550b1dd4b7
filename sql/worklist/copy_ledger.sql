-- Copies from a snapshot what the worklist reads of a selection, for a dry run.
attach {{text .snapshot}} as published (type duckdb, read_only);

insert into filing_parties
select * from published.filing_parties
where filing_date between $from::date and $to::date
{{- if .forms}}
    and (form in (select unnest($forms::varchar[])) or other_form in (select unnest($forms::varchar[])))
{{- end}}
{{- if .ciks}}
    and cik in (select unnest($ciks::bigint[]))
{{- end}}
{{- if .accessions}}
    and accession_number in (select unnest($accessions::varchar[]))
{{- end}};

{{range .by_filing}}
insert into {{name .}} by name
select * from published.{{name .}} semi join filing_parties using (accession_number, filing_date);
{{end}}

{{range .whole}}
insert into {{name .}} by name select * from published.{{name .}};
{{end}}

insert into warehouse_state select * from published.warehouse_state where name in (select unnest($states::varchar[]));
