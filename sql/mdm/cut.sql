-- The next batch of a target's effects: the longest run of them that is within both bounds.
with rest as not materialized (
    select rowid as row, bytes from temp.{{name .target.Effects}} where rowid > $after
),

run as (
    from rest where row - (select min(row) from rest) < $batch_records
),

-- A running sum needs a sort, which a run that fits is spared.
excess as (
    select row from run
    where (select sum(bytes) from run) > $batch_bytes
    qualify sum(bytes) over (order by row rows unbounded preceding) > $batch_bytes
)

select min(row) as first_row, max(row) as last_row, count(*) as records, sum(bytes) as bytes
from run
where (row >= (select min(row) from excess)) is not true;
