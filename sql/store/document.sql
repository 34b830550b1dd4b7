select * from documents where accession_number = $accession;
