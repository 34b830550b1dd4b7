-- The baseline links every pair whose present names are equal once their legal forms are unified.
select distinct 'baseline' as method, edgar.cik, lei
from (select cik, normalized_name from entities union select cik, normalized_name from companies) as edgar
inner join gleif_entities using (normalized_name)
union all
select 'rules', cik, lei from master_companies where lei is not null
order by all;
