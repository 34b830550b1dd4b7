-- Most filings name known parties at known places, and say nothing that their submissions do not.
-- Such a record is settled: it can change no master, so it is described only if another change reaches it.

-- New roles are among those of the days whose count has changed.
create or replace temp table fresh_days as select filing_date, count(*) as roles from roles group by all except from match_days;

delete from match_days where filing_date in (select filing_date from temp.fresh_days);
insert into match_days from temp.fresh_days;

create or replace temp table settled as
with filer as (
    select cik, is_person, name, state_of_incorporation as jurisdiction, coalesce(business_address_id, mailing_address_id) as address_id, phone_id
    from entities
    semi join (from temp.described where source <> 'entities') using (cik)
),

unsettled as (
    select coalesce(person_id, company_id) as record_id
    from roles
    semi join temp.fresh_days using (filing_date)
    inner join filer using (cik)
    where not {{template "mdm/outranked.sql"}}
    union all
    select record_id from temp.lost_keys
    union all
    select record_id from temp.gained_keys
    union all
    select record_id from temp.entered_sites
    union all
    select record_id from temp.decided
)

select record_id
from temp.described
inner join filer using (cik)
anti join unsettled using (record_id)
-- A new role as an issuer may show that the filer is no person after all.
where source = 'persons' or (source = 'companies' and not filer.is_person);

delete from temp.wanted where record_id in (from temp.settled);
delete from temp.described where record_id in (from temp.settled);
delete from temp.names where record_id in (from temp.settled);
delete from temp.sites where record_id in (from temp.settled);
delete from temp.sightings where record_id in (from temp.settled);
