with found as (
    select issuer_cik as cik from cusip_issuers where cusip = $cusip
)
{{template "profile/parties.sql"}}
