-- Takes the effects that no batch can hold out of the plan.
create or replace temp table oversized as
select position, target, action, master_id, strlen({{template "mdm/encoding.sql" .}}) as bytes
from {{template "mdm/effects.sql"}}
where bytes > $batch_bytes;

insert into match_refusals select target, master_id, bytes from temp.oversized;

-- No row may name a master that is not there, so such rows wait with theirs.
create or replace temp table kept as
with unborn as (
    select master_id from temp.oversized where action = 'insert' and target in ('master_companies', 'master_persons')
),

marked as (
    select *, position in (select position from temp.oversized) as is_oversized, master_id in (from unborn) as is_orphan
    from {{template "mdm/effects.sql"}}
)

select * exclude (position, is_oversized, is_orphan) from marked where not is_oversized and not is_orphan
union all by name
select target, 'delete' as action, master_id, record_id
from marked
where target = 'bindings' and action = 'update' and (is_oversized or is_orphan);

copy temp.kept {{template "mdm/to_plan.sql"}};
