{{- if eq .table "roles" -}}
insert into match_pending
select distinct record_id
from (select coalesce(person_id, company_id) as record_id from roles semi join temp.outdated using (accession_number, filing_date))
anti join match_pending using (record_id);

{{end -}}
delete from {{name .table}} as parsed using temp.outdated
where parsed.accession_number = outdated.accession_number and parsed.filing_date = outdated.filing_date;
