-- The companies that a run of facts is about, those never asked for first.
with wanted as (
{{- if .ciks}}
    select unnest($ciks::bigint[]) as cik
{{- else}}
    select cik from entities union select cik from facts_files
{{- end}}
),

-- An index does not say which filings have XBRL, but these forms have had it since 2009.
with_xbrl as (
    select accession_number, filing_date from filings
    where coalesce(is_xbrl, filing_date >= '2009-04-15' and split_part(form, '/', 1) in ('10-K', '10-Q', '20-F', '40-F'))
),

filed as (
    select
        cik,
        count(*) as xbrl_filings,
        count(*) filter (filing_date <= facts_files.last_filing_date) as loaded_filings,
        max(filing_date) as last_filing_date
    from filing_parties
    semi join wanted using (cik)
    semi join with_xbrl using (accession_number, filing_date)
    left join facts_files using (cik)
    group by cik
)

select
    cik,
    filed.xbrl_filings,
    filed.last_filing_date,
    case
        -- Only a request can tell, where the ledger does not follow the company's filings.
        when filed.cik is null then facts_files.cik is not null or facts_checks.cik is null
        else filed.xbrl_filings > coalesce(facts_checks.xbrl_filings, filed.loaded_filings)
    end as is_due
from wanted
left join filed using (cik)
left join facts_files using (cik)
left join facts_checks using (cik)
{{- if not .ciks}}
where filed.cik is not null or facts_files.cik is not null or cik in (select cik from entity_tickers)
{{- end}}
order by facts_checks.cik is not null, filed.xbrl_filings > facts_checks.xbrl_filings desc, filed.last_filing_date desc, cik;
