select
    (select value from warehouse_state where name = 'revision') as revision,
    (select value from warehouse_state where name = $rules_state) as rules,
    (select value from warehouse_state where name = $inputs_state) as inputs,
    (select count(*) from match_refusals) as refusals;
