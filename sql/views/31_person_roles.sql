-- One row per person, company and part that the person has played there: a
-- person's roles over time.
--
-- person_master_id: The row in master_persons.
-- person_cik: The person's CIK.
-- person_name: The person's name.
-- company_master_id: The row in master_companies that the filings are about.
-- company_cik: That company's CIK.
-- company_name: Its name.
-- relation_name: The form family and the person's part in it.
-- titles: Every title that those filings give.
-- first_filing_date: The date of the first such filing.
-- last_filing_date: The date of the latest.
-- filings: How many there are.
create view person_roles as
select
    person.master_id as person_master_id,
    person.cik as person_cik,
    person.name as person_name,
    company.master_id as company_master_id,
    company.cik as company_cik,
    company.name as company_name,
    master_roles.relation_name,
    -- A list cannot spill to disk, so it must not grow with the filings.
    list_sort(list_distinct(flatten(list(distinct master_roles.titles)))) as titles,
    min(master_roles.filing_date) as first_filing_date,
    max(master_roles.filing_date) as last_filing_date,
    count(distinct master_roles.accession_number) as filings
from master_roles
inner join master_persons as person using (master_id)
left join (select distinct own_id, master_id from bindings) as subject on subject.own_id = 'cik:' || master_roles.subject_cik
left join master_companies as company on company.master_id = subject.master_id
group by all;
