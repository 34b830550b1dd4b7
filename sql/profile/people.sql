-- The people whom filings about the company named last.
with named as (
    select
        person_id,
        arg_max(name, filing_date) as name,
        arg_max(titles, filing_date) filter (len(titles) > 0) as titles,
        max(filing_date) as last_named
    from roles
    where subject_cik = $cik and person_id is not null and cik is distinct from $cik
    group by person_id
    having arg_max(titles, filing_date) filter (len(titles) > 0) is not null
)

select
    arg_max(name, (last_named, name)) as name,
    array_to_string(arg_max(titles, (last_named, name)), ', ') as titles,
    max(last_named) as last_named
from named
left join (select record_id, master_id from bindings semi join named on record_id = person_id) on record_id = person_id
group by coalesce(master_id, person_id::varchar)
order by last_named desc, name
limit $rows;
