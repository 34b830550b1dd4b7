-- The other companies whose filings named the party last.
with records as (
    select record_id from bindings where master_id = $master_id
),

parts as (
    select
        subject_cik,
        arg_max(if(len(titles) > 0, array_to_string(titles, ', '), relation_name), (filing_date, len(titles), position)) as part,
        max(filing_date) as last_named
    from (
        select subject_cik, titles, relation_name, filing_date, position from roles where cik = $cik and subject_cik != $cik
        union all
        select subject_cik, titles, relation_name, filing_date, position from roles
        where person_id in (from records) and cik is null and subject_cik != $cik
        union all
        select subject_cik, titles, relation_name, filing_date, position from roles
        where company_id in (from records) and cik is null and subject_cik != $cik
    )
    group by subject_cik
    order by last_named desc, subject_cik
    limit $rows
)

select coalesce(entities.name, master_companies.name) as company, subject_cik::varchar as cik, part, last_named
from parts
left join entities on entities.cik = subject_cik
left join master_companies on master_companies.cik = subject_cik
order by last_named desc, subject_cik;
