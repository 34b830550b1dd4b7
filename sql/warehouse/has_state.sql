select count(*) > 0 as value from duckdb_tables() where database_name = current_database() and table_name = 'warehouse_state';
