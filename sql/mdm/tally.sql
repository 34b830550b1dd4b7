select target, action, count(*) as rows from temp.effects group by all order by all;
