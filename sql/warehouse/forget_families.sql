-- Deletes what parsers other than the unchanged ones left in a table that all families share.
delete from {{name .table}}
where accession_number not in (
    select accession_number from processed_filings where list_contains($unchanged::varchar[], family)
);
