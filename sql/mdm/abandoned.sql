-- Whether the latest plan was given up, and none has been made since.
select arg_max(status, batch_id) = 'refused' and not exists (from warehouse_state where name = $rules_state) as value from match_proposals;
