select accession_number as value from documents semi join temp.arrived using (accession_number, sha256);
