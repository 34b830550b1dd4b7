-- filings with rows missing, repeated or left over
select accession_number
from {{name .table}} as parsed
left join (select distinct accession_number, filing_date, true as is_processed from processed_filings) using (accession_number, filing_date)
group by accession_number
having not bool_and(is_processed is true)
{{- if .is_numbered}}
    or sum(position) <> count(*) * (count(*) + 1) // 2 or max(position) <> count(*)
{{- else if .is_one_per_filing}}
    or count(*) > 1
{{- end}}
