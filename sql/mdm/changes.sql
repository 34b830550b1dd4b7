-- The records that are new, changed or gone since the last plan.
--
-- Filers and decisions are compared with their fingerprints. A fingerprint is the XOR
-- of a record's parts, each hashed twice, as hash() is linear in its last argument.
create or replace temp table changed as
with parts as (
    select cik as record_id, hash(
        name, is_person, first_name, middle_name, last_name, suffix, normalized_name,
        lei, state_of_incorporation, phone_id, business_address_id, mailing_address_id
    ) as part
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
{{- if not .whole}}

-- Roles and GLEIF are too large to compare, so those who write them say what they have changed.
insert into temp.changed
select distinct record_id, fingerprint
from match_pending
anti join temp.changed using (record_id)
left join match_records using (record_id);

create or replace temp table wanted as select record_id from temp.changed;
{{- end}}

with sources as (
    select (select count(*) from entities) + (select count(*) from persons) + (select count(*) from companies) as in_edgar
)

select
    {{if .whole}}in_edgar{{else}}(select count(*) from temp.changed){{end}} as changed,
    in_edgar + (select count(*) from gleif_entities) as known
from sources;
