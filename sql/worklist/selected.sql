-- The rows of filing_parties that a selection takes, each with the form that it is taken for.
-- Deleted filings are left in, so that windows.sql need not read every accession number.
select
    accession_number,
    filing_date,
    cik,
    submissions_checked,
    if(other_form in (select unnest($preferred_forms::varchar[])), other_form, form) as form
from filing_parties
where filing_date between $from::date and $to::date
{{- if .forms}}
    and (filing_parties.form in (select unnest($forms::varchar[])) or other_form in (select unnest($forms::varchar[])))
{{- end}}
{{- if .ciks}}
    and cik in (select unnest($ciks::bigint[]))
{{- end}}
{{- if .accessions}}
    and accession_number in (select unnest($accessions::varchar[]))
{{- end}}
{{- if .listed_since}}
    and (accession_number, filing_date) in (
        select accession_number, filing_date from filings
        where listed_on >= $listed_since::date and filing_date between $from::date and $to::date
    )
{{- end}}
