-- stored documents in no known raw file
select accession_number from documents anti join raw_files using (raw_file)
