set threads = $threads;
set memory_limit = $memory_limit;
-- At the default of 16 MB, checkpoints halve the speed of loading.
set checkpoint_threshold = '256MB';
