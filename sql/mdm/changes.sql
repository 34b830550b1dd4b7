-- The records that are new, changed or gone since the last plan.
--
-- A record's decisions are compared with its fingerprint: their XOR,
-- each hashed twice, as hash() is linear in its last argument.
create or replace temp table changed as
with present_and_stored as (
    select record_id, {{template "mdm/key.sql" "hash(sides)"}} as present, null::bigint as stored
    from temp.decided
    inner join temp.sides using (decision_id, side)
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

-- The sources are too large to compare, so those who write them say what they have changed.
create or replace temp table wanted as select record_id from temp.changed union select record_id from match_pending;
{{- end}}

with sources as (
    select (select count(*) from entities) + (select count(*) from persons) + (select count(*) from companies) as in_edgar
)

select
    {{if .whole}}in_edgar{{else}}(select count(*) from temp.wanted){{end}} as changed,
    in_edgar + (select count(*) from gleif_entities) as known
from sources;
