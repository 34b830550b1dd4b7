delete from index_files where path = $path;
