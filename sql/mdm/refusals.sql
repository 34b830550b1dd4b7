from match_refusals order by bytes desc, target, master_id;
