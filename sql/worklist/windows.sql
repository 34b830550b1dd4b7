-- Cuts the selection's dates into windows of about $rows rows, newest first.
with days as (
    select filing_date, sum(count(*)) over (order by filing_date desc) as rows_so_far
    from ({{template "worklist/selected.sql" .}})
    group by filing_date
)

select min(filing_date) as first, max(filing_date) as last
from days
group by rows_so_far // $rows
order by last desc;
