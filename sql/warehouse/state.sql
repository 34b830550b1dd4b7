select value from warehouse_state where name = $name;
