-- One row per form type and filing date: how complete the copy is. Filings that
-- no index or submissions file has listed yet cannot be counted: see index_files.
--
-- indexed: Filings known to exist.
-- stored: Those in the raw store.
-- parsed: Stored and loaded into tables.
-- unsupported: Stored, but filed before the form had XML; only the header is loaded.
-- failed: The download or the parser failed. See fetch_failures and processed_filings.
-- pending: Not yet fetched, or not yet parsed.
create view coverage as
select
    filings.form,
    filings.filing_date,
    count(*) as indexed,
    count(documents.accession_number) as stored,
    count(*) filter (processed_filings.status = 'parsed') as parsed,
    count(*) filter (processed_filings.status = 'unsupported') as unsupported,
    count(*) filter (
        processed_filings.status = 'failed'
        or (documents.accession_number is null and fetch_failures.accession_number is not null)
    ) as failed,
    indexed - parsed - unsupported - failed as pending
from filings
anti join deleted_filings using (accession_number)
left join documents using (accession_number, filing_date)
left join processed_filings using (accession_number, filing_date)
left join fetch_failures using (accession_number)
group by filings.form, filings.filing_date;
