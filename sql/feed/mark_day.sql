create or replace temp table marked as
select $day::date as day, $is_complete::boolean as is_complete, if($is_complete, 0, coalesce(max(attempts), 0) + 1) as attempts
from feed_days
where feed_days.day = $day::date;

delete from feed_days where day = $day::date;

insert into feed_days select * from temp.marked;
