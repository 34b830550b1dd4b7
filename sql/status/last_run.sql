select command, finished_at, error from runs order by finished_at desc limit 1;
