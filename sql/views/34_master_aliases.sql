-- One row per master ID that another master has absorbed. Look up an ID that you
-- have kept here, if it is no longer in master_companies or master_persons.
--
-- alias_id: The absorbed ID.
-- master_id: The master that it now stands for.
create view master_aliases as
select own_id as alias_id, master_id from bindings where own_id <> master_id
union
select 'lei:' || lei, master_id from master_companies where 'lei:' || lei <> master_id;
