-- One row per company and person that its filings, or filings about it, name.
--
-- company_master_id: The row in master_companies.
-- company_cik: The company's CIK.
-- company_name: Its name.
-- person_master_id: The row in master_persons.
-- person_cik: The person's CIK.
-- person_name: The person's name.
-- relation_names: The parts that the person has played.
-- titles: Every title that the filings give.
-- first_filing_date: The date of the first filing that names the person.
-- last_filing_date: The date of the latest.
create view company_people as
select
    company_master_id,
    company_cik,
    company_name,
    person_master_id,
    person_cik,
    person_name,
    list_sort(list(relation_name)) as relation_names,
    list_sort(list_distinct(flatten(list(titles)))) as titles,
    min(first_filing_date) as first_filing_date,
    max(last_filing_date) as last_filing_date
from person_roles
where company_master_id is not null
group by all;
