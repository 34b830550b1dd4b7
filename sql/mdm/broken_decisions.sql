-- The merges and splits in scope that the planned masters do not obey.
select decision_id as value
from temp.pairings
inner join temp.parties as a on a.own_id = pairings.a
inner join temp.parties as b on b.own_id = pairings.b
where (a.master_id = b.master_id) <> (pairings.action = 'merge')
order by decision_id;
