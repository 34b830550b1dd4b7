with found as (
    select cik from entities where cik = $cik
    union all
    (select cik from filing_parties where cik = $cik limit 1)
    union all
    (select cik from roles where cik = $cik limit 1)
    union all
    (select cik from company_facts where cik = $cik limit 1)
)
{{template "profile/parties.sql"}}
