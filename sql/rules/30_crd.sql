-- A party that states a CRD number joins the CIK that states it too, if their names
-- begin alike. Under another name, the number may be a relative's or a slip.
create or replace temp table links as
with holders as (
    select distinct master_id, records.is_person, records.crd, lead_word
    from temp.records
    inner join temp.parties using (own_id)
    where records.crd is not null
),

-- Only identified holders are sought, so that a number in many filings stays cheap.
targets as (
    from holders where regexp_matches(master_id, '^(cik|crd|person-crd):')
)

select
    seeker.master_id as seeker,
    target.master_id as target,
    if(seeker.lead_word = target.lead_word, 0, 1) as weakness,
    'states CRD ' || crd as evidence,
    if(seeker.lead_word = target.lead_word, null, 'the same CRD number under another name') as doubt,
    null::varchar as place
from holders as seeker
inner join targets as target using (is_person, crd)
where not starts_with(seeker.master_id, 'cik:') and seeker.master_id <> target.master_id;
