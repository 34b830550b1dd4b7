-- Tickers are reused: this is the company that used it last.
with found as (
    select cik, name from identifiers where source = 'ownership' and ticker = $ticker order by last_seen desc, cik limit 1
)
{{template "profile/parties.sql"}}
