-- One row per party named in a filing, with its master: every place where a
-- person or company appears.
--
-- master_id: The party, in master_persons or master_companies.
-- position: The party's row in roles, within the filing.
-- relation_name: The form family and the party's part in it.
-- name: The name as filed.
-- titles: The party's titles and relationships.
-- subject_cik: The company that the filing is about.
-- rule: The rule that bound the party to its master.
create view master_roles as
select
    bindings.master_id,
    roles.accession_number,
    roles.position,
    roles.filing_date,
    roles.relation_name,
    roles.name,
    roles.titles,
    roles.subject_cik,
    bindings.rule
from roles
inner join bindings on bindings.record_id = coalesce(roles.person_id, roles.company_id);
