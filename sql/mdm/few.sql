{{- /*
A working table, as the small side of a join with a stored one. Every row passes the filter:
only from a filtered side does DuckDB push a Bloom filter into the other's scan.
*/ -}}
(from temp.{{.}} where rowid % 2 < 2)
{{- "" -}}
