-- The whole name, with or without its legal form.
with found as (
    select cik from entities where normalized_name in ($name, $name || ' INC', $name || ' CORP', $name || ' CO', $name || ' LTD', $name || ' PLC')
)
{{template "profile/parties.sql"}}
