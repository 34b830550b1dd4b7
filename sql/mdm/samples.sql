select {{template "mdm/encoding.sql" .}} as value
from (
    from {{template "mdm/effects.sql"}}
    qualify row_number() over (partition by target, action order by master_id, record_id) <= $samples
)
order by target, action, master_id, record_id;
