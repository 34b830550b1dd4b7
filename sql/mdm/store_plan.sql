insert into match_proposals
select * replace (batch_id + (select coalesce(max(batch_id), 0) from match_proposals) as batch_id) from temp.proposals;
