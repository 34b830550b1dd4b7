insert into fetch_failures
select * from temp.failures
anti join fetch_failures
    on coalesce(fetch_failures.accession_number, fetch_failures.cik::varchar) = coalesce(failures.accession_number, failures.cik::varchar);
