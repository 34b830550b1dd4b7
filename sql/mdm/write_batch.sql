-- A batch is read once, so it is not worth much compression.
copy (select * exclude (bytes) from temp.{{name .target.Effects}} where rowid between $first and $last)
to $file (format parquet, compression lz4, row_group_size 61440, dictionary_size_limit 1000, write_bloom_filter false);
