select * from index_files;
