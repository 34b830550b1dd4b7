-- One row, with a column for each line at the top of a profile.
with entity as (
    from entities where cik = $cik
),

master as (
    select street1, city, state_or_country, postal_code, phone from master_companies where master_id = $master_id
    union all
    select street1, city, state_or_country, postal_code, phone from master_persons where master_id = $master_id
),

gleif as (
    from gleif_entities where lei = $lei
)

select
    concat_ws(
        ', ',
        'CIK ' || nullif($cik, 0),
        (select string_agg(ticker || coalesce(' (' || exchange || ')', ''), ', ' order by position) from entity_tickers where cik = $cik and position <= $rows),
        'LEI ' || nullif($lei, ''),
        (select 'CUSIP ' || array_to_string(min(cusip, $rows), ' ') from cusip_issuers where issuer_cik = $cik),
        'master ' || nullif($master_id, '')
    ) as "Identifiers",
    (select string_agg(name, '; ' order by end_date desc) from entity_former_names where cik = $cik) as "Formerly",
    (select sic || ' ' || description from entity inner join sic_codes using (sic)) as "Industry",
    coalesce(
        (select nullif(concat_ws(', ', street1, city, state_or_country, postal_code, phone), '') from master limit 1),
        (select concat_ws(', ', street1, city, state_or_country, postal_code, phone) from entity inner join addresses on address_id = coalesce(business_address_id, mailing_address_id)),
        (select concat_ws(', ', hq_street1, hq_city, hq_country, hq_postal_code) from gleif)
    ) as "Address",
    (select coalesce(direct_parent_name, direct_parent_lei) from company_parents where master_id = $master_id) as "Parent";
