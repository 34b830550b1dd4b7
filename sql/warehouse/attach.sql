-- Attached, not opened by name: the driver reads a name as a URL, and a path may hold "%" or "#".
set autoinstall_known_extensions = false;
set global TimeZone = 'UTC';
set temp_directory = {{text .spill}};
attach {{text .path}} as edgar (type duckdb{{if .read_only}}, read_only{{end}});
