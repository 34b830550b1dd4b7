set threads = $threads;
set memory_limit = $memory_limit;
-- At the default of 16 MB, checkpoints halve the speed of loading. Until one, the rows stay in memory.
set checkpoint_threshold = '128MB';
-- A mastering plan's file is rewritten under one name, perhaps within the second by which this cache tells versions apart.
set enable_external_file_cache = false;
-- After tune_bulk.sql.
reset write_buffer_row_group_count;
