-- The records that each side of a steward's decision names. A party in a filing is
-- found by its name, so that it outlasts a parser that numbers the parties anew.
create or replace temp table decided as
with named as (
    select sides.decision_id, sides.side, coalesce(roles.person_id, roles.company_id) as record_id
    from roles
    inner join (from temp.sides where accession_number is not null) as sides
        on sides.accession_number = roles.accession_number and sides.name is not distinct from roles.name
    qualify row_number() over (
        partition by sides.decision_id, sides.side order by abs(roles.position - sides.position), roles.position
    ) = 1
),

identified as (
    select coalesce(person_id, company_id) as record_id, cik from roles
    union all
    select cik, cik from entities
),

with_lei as (
    select company_id as record_id, lei from companies semi join roles using (company_id) where lei is not null
    union all
    select cik, lei from entities
    union all
    select record_id, lei from gleif_entities
)

from named
union
select decision_id, side, record_id from identified inner join (from temp.sides where cik is not null) using (cik)
union
select decision_id, side, record_id from with_lei inner join (from temp.sides where lei is not null) using (lei);
