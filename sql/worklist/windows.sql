-- Cuts the selection's dates into windows of about $rows rows, newest first.
-- Under a limit the first ones are smaller, since they may be all that is read.
with days as (
    select filing_date, count(*) as size, sum(count(*)) over (order by filing_date desc)::bigint as rows_so_far
    from ({{template "worklist/selected.sql" .}})
    group by filing_date
)

select
    min(filing_date) as first,
    max(filing_date) as last,
    sum(size) as size,
    max(max(rows_so_far)) over () - max(rows_so_far) as size_after
from days
group by rows_so_far // $rows, $is_limited and rows_so_far < $rows // 10, $is_limited and rows_so_far < $rows // 100
order by last desc;
