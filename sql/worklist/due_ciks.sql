-- Those of some CIKs that have no submissions loaded, or a filing listed since.
select value from unnest($ciks::bigint[]) as asked (value)
where value not in (select cik from entities) or value in (select cik from filing_parties where not submissions_checked);
