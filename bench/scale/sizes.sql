select
    (select count(*) from filings) as filings,
    (select count(*) from ownership_filings) as ownership_forms,
    (select count(*) from holdings_13f) as holdings,
    (select count(*) from roles) as roles,
    (select count(*) from entities) as filers;
