with found as (
    select cik from entity_tickers where ticker = $ticker
)
{{template "profile/parties.sql"}}
