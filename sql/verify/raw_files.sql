select * from raw_files order by raw_file;
