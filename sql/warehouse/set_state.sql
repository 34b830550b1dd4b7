delete from warehouse_state where name = $name and value is distinct from $value;

insert into warehouse_state
select $name, $value
where $value <> '' and $name not in (select name from warehouse_state);
