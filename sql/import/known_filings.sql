-- What the ledger has of each accession. A stored document counts as whole unless a parser has found no header in it.
create or replace temp table wanted as select unnest($accessions::varchar[]) as accession_number;

with listed as (
    select accession_number, max(filing_date) as filing_date, min(cik) as cik, min(form) as form
    from filing_parties
    semi join temp.wanted using (accession_number)
    group by accession_number
),

whole as (
    select accession_number from documents semi join temp.wanted using (accession_number)
    except
    (
        select accession_number from processed_filings semi join temp.wanted using (accession_number)
        except
        select accession_number from filing_headers semi join temp.wanted using (accession_number)
    )
)

select accession_number, filing_date, cik, form, accession_number in (from whole) as is_whole
from temp.wanted
left join listed using (accession_number)
order by accession_number;
