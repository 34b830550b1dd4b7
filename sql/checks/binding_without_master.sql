-- bindings to a missing master
select master_id from bindings
except select master_id from master_companies
except select master_id from master_persons
