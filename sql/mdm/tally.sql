select target, action, count(*) as rows from {{template "mdm/effects.sql"}} group by all order by all;
