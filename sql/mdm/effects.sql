{{- /* The plan's effects: a position, a target table, an action and the columns of every target. */ -}}
(select * rename (file_row_number as position) from read_parquet($plan_pattern, file_row_number = true, hive_partitioning = false))
{{- "" -}}
