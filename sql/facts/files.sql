select * from facts_files;
