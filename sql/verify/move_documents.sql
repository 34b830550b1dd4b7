-- Points the ledger at the file that takes the place of those in temp.merged_files.
update documents
set raw_file = moved.raw_file, raw_row = moved.raw_row
from temp.moved
where documents.accession_number = moved.accession_number
    and documents.sha256 = moved.sha256
    and documents.fetched_at = moved.fetched_at
    and documents.raw_file in (select raw_file from temp.merged_files);

delete from raw_files where raw_file in (select raw_file from temp.merged_files);
