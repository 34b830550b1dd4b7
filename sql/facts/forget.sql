delete from company_facts where cik in (select unnest($ciks::bigint[]));

delete from rejected_facts where cik in (select unnest($ciks::bigint[]));

delete from facts_files where cik in (select unnest($ciks::bigint[]));
