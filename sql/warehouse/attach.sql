-- Attached, not opened by name: the driver reads a name as a URL, and a path may hold "%" or "#".
set autoinstall_known_extensions = false;
set global TimeZone = 'UTC';
set temp_directory = {{text .spill}};
-- Row groups are half the usual size: a load then holds fewer rows uncompressed, and leaves less for its commit to do alone.
-- An older storage version drops "not materialized" from views, and filters then no longer reach their scans.
attach {{text .path}} as edgar (type duckdb, {{if .read_only}}read_only{{else}}row_group_size 61440, storage_version 'v1.5.0'{{end}});
