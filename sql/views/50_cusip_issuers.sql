-- One row per CUSIP that a Schedule 13D or 13G names, with its issuer. These schedules
-- are the only structured forms that give a CUSIP beside a CIK.
--
-- cusip: The security, in capitals.
-- issuer_cik: The issuer that most schedules give for it, or the latest of those that tie.
create view cusip_issuers as
with mentions as (
    select {{template "identifiers/cusip.sql" "typed"}} as cusip, issuer_cik, count(*) as times, max(filing_date) as last_seen
    from (select issuer_cik, filing_date, unnest(cusips) as typed from schedule_13_filings)
    group by all
)

select cusip, arg_max(issuer_cik, (times, last_seen, issuer_cik)) as issuer_cik
from mentions
where cusip is not null
group by cusip;
