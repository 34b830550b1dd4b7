-- The rows of company_facts that had been filed by the end of a day and have a
-- value, with form_rank: 1 for annual and quarterly reports, 3 for proxy
-- statements, whose figures are often in the wrong scale, and 2 for other forms.
create macro facts_known(as_of) as table
select
    *,
    case
        when split_part(form, '/', 1) in ('10-K', '10-Q', '10-KT', '10-QT', '20-F', '40-F') then 1
        when form like '%14A' or form like '%14C' then 3
        else 2
    end as form_rank
from company_facts
where filing_date <= as_of::date and end_date is not null and value is not null;
