select
    (select max(last_date) from index_files) as indexed_through,
    (select min(start_date) from followed_forms) as followed_since,
    (select count(*) from entities) as entities,
    (select count(*) from master_companies) as master_companies,
    (select count(*) from master_persons) as master_persons,
    (select count(*) from gleif_entities) as gleif_entities,
    (select count(*) from company_facts) as company_facts,
    (select count(*) from unmapped_values) as unmapped_values,
    (select count(*) from rejected_values) as rejected_values,
    (select count(*) from rejected_facts) as rejected_facts,
    (select count(*) from review_queue) as review_queue,
    (select count(*) from match_refusals) as match_refusals;
