select format(
    '{:t,} CIKs, {:t,} roles, {:t,} LEIs; {:t,} person and {:t,} company records; {:.1f}% of CIKs share their name',
    (select count(*) from entities), (select count(*) from roles), (select count(*) from gleif_entities),
    (select count(*) from persons), (select count(*) from companies),
    (select 100 * sum(n) filter (n > 1) / sum(n) from (select count(*) as n from entities group by normalized_name))
);
