-- Reads every value, which has DuckDB test the checksum of every block.
select count(*) filter (hash(stored) = 0) as value from {{name .table}} as stored;
