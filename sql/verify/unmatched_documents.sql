-- stored documents that are missing or damaged in the raw store
select accession_number
from documents
semi join temp.checked_files using (raw_file)
anti join temp.intact using (raw_file, raw_row, accession_number, sha256)
