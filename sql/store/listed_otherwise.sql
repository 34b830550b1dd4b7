-- The filings of temp.arrived that the ledger has under another date, or under none of their form.
with listed as (
    select accession_number, max(filing_date) as filing_date, min(form) as form, list(form) || list(other_form) as forms
    from filing_parties
    semi join temp.arrived using (accession_number)
    group by accession_number
)

select accession_number, listed.filing_date, if(list_contains(listed.forms, arrived.form), arrived.form, listed.form) as form
from temp.arrived
join listed using (accession_number)
where listed.filing_date <> arrived.filing_date or not list_contains(listed.forms, arrived.form);
