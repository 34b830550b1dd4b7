-- The raw files that hold selected documents still to parse, newest first.
-- The rows are listed only where they are not all of a file's.
with backlog as materialized (
    select raw_file, raw_row, filing_date, bytes
    from documents
    {{if not .force}}anti join processed_filings using (accession_number){{end}}
    where filing_date between $from::date and $to::date
    {{- if .forms}}
        and form in (select unnest($forms::varchar[]))
    {{- end}}
    {{- if .accessions}}
        and accession_number in (select unnest($accessions::varchar[]))
    {{- end}}
    {{- if .ciks}}
        and accession_number in (select accession_number from filing_parties where cik in (select unnest($ciks::bigint[])))
    {{- end}}
    {{if .is_limited}}order by filing_date desc, accession_number desc limit $size{{end}}
),

files as (
    select raw_file, count(*) as documents, sum(bytes) as bytes, max(filing_date) as newest from backlog group by raw_file
),

parts as (
    select raw_file, list(raw_row::varchar order by raw_row) as rows
    from backlog
    semi join (from files anti join raw_files using (raw_file, documents)) using (raw_file)
    group by raw_file
)

select raw_file, documents, bytes, rows
from files
left join parts using (raw_file)
order by newest desc, raw_file;
