-- Adds what filings say of the records in scope to the facts.
insert into temp.facts
with filer as (
    from temp.facts where starts_with(source, 'submissions:') and name is not null
),

-- A steward may part a record from its filer.
telling as (
    select roles.*, coalesce(person_id, company_id) as record_id
    from (from roles{{if not .whole}} semi join temp.scope on scope.record_id = coalesce(person_id, company_id){{end}}) as roles
    left join filer on filer.record_id = roles.cik
    where not {{template "mdm/outranked.sql"}} or coalesce(person_id, company_id) in (select record_id from temp.decided)
),

stated as (
    select
        *, if(cik is null, 1, 2) as source_rank, filing_date as stated_on,
        coalesce(try_cast(replace(accession_number, '-', '') as bigint), 0)::hugeint * 1000000 - position as tie_break
    from telling
)

select record_id, {{template "mdm/priority.sql"}}, concat('filing:', accession_number, ':', position), name, jurisdiction, address_id, phone_id
from stated;
