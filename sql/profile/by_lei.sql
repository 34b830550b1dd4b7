-- The surest source that knows the LEI.
with found as (
    select * exclude (rank) from (
        select 1 as rank, lei, master_id from master_companies where lei = $lei
        union all by name
        select 2 as rank, lei, cik from entities where lei = $lei
        union all by name
        select 3 as rank, lei, cik, name from gleif_entities where lei = $lei
    )
    qualify rank = min(rank) over ()
)
{{template "profile/parties.sql"}}
