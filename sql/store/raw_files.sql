select raw_file as value from raw_files;
