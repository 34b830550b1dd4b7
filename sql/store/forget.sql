{{- if eq .table "roles" -}}
-- The party's filer is noted too, or a party that only lost a role could pass as settled.
insert into match_pending
select distinct record_id
from (select unnest([coalesce(person_id, company_id), cik]) as record_id from roles semi join temp.outdated using (accession_number, filing_date))
anti join match_pending using (record_id)
where record_id is not null;

delete from match_days where filing_date in (select filing_date from temp.outdated);

{{end -}}
delete from {{name .table}} as parsed using temp.outdated
where parsed.accession_number = outdated.accession_number and parsed.filing_date = outdated.filing_date;
