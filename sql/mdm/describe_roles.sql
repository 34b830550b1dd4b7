-- Adds what filings say of the records in scope to the facts.
insert into temp.facts
with filers as (
    from temp.facts where starts_with(source, 'submissions:') and name is not null
),

-- A role can win no field that its filer's submissions give, unless a steward parts the two.
telling as (
    select roles.*, coalesce(person_id, company_id) as record_id
    from (from roles{{if not .whole}} semi join temp.scope on scope.record_id = coalesce(person_id, company_id){{end}}) as roles
    left join filers on filers.record_id = roles.cik
    where filers.name is null
        or (filers.jurisdiction is null and roles.jurisdiction is not null)
        or (filers.address_id is null and roles.address_id is not null)
        or (filers.phone_id is null and roles.phone_id is not null)
        or coalesce(person_id, company_id) in (select record_id from temp.decided)
),

stated as (
    select
        *, if(cik is null, 1, 2) as source_rank, filing_date as stated_on,
        coalesce(try_cast(replace(accession_number, '-', '') as bigint), 0)::hugeint * 1000000 - position as tie_break
    from telling
)

select record_id, {{template "mdm/priority.sql"}}, concat('filing:', accession_number, ':', position), name, jurisdiction, address_id, phone_id
from stated;
