select
    (select value from warehouse_state where name = 'revision') as revision,
    (select value from warehouse_state where name = $rules_state) as rules,
    (select value from warehouse_state where name = $inputs_state) as inputs,
    hash('index', 1)::varchar as hasher, -- the index holds DuckDB's hashes, which may change between its versions
    (select count(*) from match_refusals) as refusals;
