-- Leaves in temp.arrived only the newest copy of each filing, and only if it is newer than the stored one and not deleted.
create or replace temp table arrived as
select arrived.*
from temp.arrived
anti join deleted_filings using (accession_number)
left join documents using (accession_number)
where arrived.fetched_at > coalesce(documents.fetched_at, '-infinity')
qualify row_number() over (partition by accession_number order by arrived.fetched_at desc, arrived.raw_file desc) = 1;
