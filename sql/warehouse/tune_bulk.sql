-- An append is one task. If another thread takes it, the caller spins until it ends.
set threads = 1;
set memory_limit = '320MiB';
-- Each row group is written as soon as it is full.
set write_buffer_row_group_count = 1;
-- A commit that brings on a checkpoint writes no log.
set checkpoint_threshold = '16MB';
