-- The next batch of a target's effects: the longest run of them that is within both bounds.
with rest as not materialized (
    select rowid as row, bytes from temp.{{name .target.Effects}} where rowid > $after
),

running as (
    select row, sum(bytes) over (order by row rows unbounded preceding) as bytes
    from rest
    where row - (select min(row) from rest) < $batch_records
)

select min(row) as first_row, max(row) as last_row, count(*) as records, max(bytes) as bytes from running where bytes <= $batch_bytes;
