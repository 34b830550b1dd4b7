-- The warehouse's tables, views and macros, with the words that drop them.
select 'table' as kind, table_name as name from duckdb_tables() where database_name = current_database()
union all
select 'view', view_name from duckdb_views() where database_name = current_database()
union all
select distinct if(function_type = 'macro', 'macro', 'macro table'), function_name
from duckdb_functions()
where database_name = current_database();
