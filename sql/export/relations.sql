-- The tables and views that can be exported.
select table_name as name, false as is_view, comment as doc from duckdb_tables() where database_name = current_database()
union all
select view_name, true, comment from duckdb_views() where database_name = current_database()
order by name;
