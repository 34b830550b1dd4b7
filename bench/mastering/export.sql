-- Splink gets the same companies, normalised already. It is not told GLEIF's CIKs.
copy (
    select cik as unique_id, normalized_name as name, split_part(normalized_name, ' ', 1) as first_word,
        state_of_incorporation as jurisdiction, street1 || ', ' || postal_code as site, postal_code
    from entities
    left join addresses on address_id = business_address_id
) to 'edgar.parquet';

copy (
    select lei[5:18]::bigint as unique_id, normalized_name as name, split_part(normalized_name, ' ', 1) as first_word,
        jurisdiction_place as jurisdiction, hq_site as site, hq_postal_code as postal_code
    from gleif_entities
) to 'gleif.parquet';

copy (select cik, lei[5:18]::bigint as lei from master_companies where lei is not null) to 'ours.parquet';

select format('{:t,} companies and {:t,} LEIs', (select count(*) from entities), (select count(*) from gleif_entities));
