-- The records that are new, changed or gone since the last plan. A fingerprint is
-- the XOR of a record's parts, so it cancels the stored one unless they differ.
-- Each part is hashed twice, as hash() is linear in its last argument.
create or replace temp table changed as
with parts as (
    select
        coalesce(person_id, company_id) as record_id,
        hash(accession_number, position, filing_date, name, subject_cik, jurisdiction, address_id, phone_id) as part
    from roles
    union all
    select cik, hash(
        name, is_person, first_name, middle_name, last_name, suffix, normalized_name,
        lei, state_of_incorporation, phone_id, business_address_id, mailing_address_id
    )
    from entities
    union all
    select distinct cik, hash(normalized_name) from entity_former_names
    union all
    select record_id, hash(sides) from temp.decided inner join temp.sides using (decision_id, side)
),

present_and_stored as (
    select record_id, (hash(part) >> 1)::bigint as present, null::bigint as stored from parts
    {{- if not .whole}}
    union all
    select record_id, null, fingerprint from match_records
    {{- end}}
)

select record_id, bit_xor(present) as fingerprint
from present_and_stored
group by record_id
having fingerprint is distinct from any_value(stored);

create or replace temp table wanted as select record_id from temp.changed where fingerprint is not null;
{{- if not .whole}}

-- GLEIF's loader says what it has changed, which spares the largest source this comparison.
insert into temp.changed
select distinct record_id, fingerprint
from match_pending
anti join temp.changed using (record_id)
left join match_records using (record_id);
{{- end}}

select count(*) as changed, (select count(*) from match_records) + (select count(*) from gleif_entities) as known from temp.changed;
