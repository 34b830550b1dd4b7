select
    count(distinct accession_number) as matched,
    count(distinct accession_number) filter (needs_document or needs_submissions) as pending
from ({{template "worklist/needs.sql" .}});
