{{- /* A plan is read a page at a time, and only twice: it is not worth much compression. */ -}}
to $plan (format parquet, compression lz4, row_group_size 50000, dictionary_size_limit 1000, write_bloom_filter false)
{{- "" -}}
