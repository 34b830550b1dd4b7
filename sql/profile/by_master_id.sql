with found as (
    select distinct master_id from bindings where master_id = $text or own_id = $text
)
{{template "profile/parties.sql"}}
