-- Cuts a table of filings into as many even ranges of CIKs as their lines need, and gives the end of each but the last.
with filings as (
    select
        {{name .cik}} as cik,
        ntile((select 1 + count(*) // $rows from {{name .lines}})) over (order by {{name .cik}}) as slice
    from {{name .filings}}
    where {{name .cik}} is not null
)

select distinct min(cik) - 1 as value from filings where slice > 1 group by slice order by value;
