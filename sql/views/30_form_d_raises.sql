-- One row per Form D or D/A, with the money that is new since the offering's
-- previous notice. Sum new_money_usd, by is_fund: funds raise far more than
-- operating companies, and then invest it in them. The filed amounts are cumulative.
--
-- cik: The primary issuer.
-- issuer_name: Its name, as filed.
-- offering_id: The offering's file number or, without one, the earliest accession that its notices cite.
-- is_latest: No later notice of this offering is loaded.
-- is_fund: The issuer is a pooled investment fund.
-- industry_group: The industry.
-- investment_fund_type: Hedge, private equity, venture capital or other fund.
-- is_business_combination: The securities pay for a merger or acquisition, so there may be no cash.
-- exemptions: The exemptions claimed, such as 06b for Rule 506(b).
-- first_sale_date: The date of the offering's first sale.
-- new_money_usd: Sold since the previous notice; negative if an amendment lowers the total.
--   NULL for an amendment whose previous notice is not loaded.
-- cumulative_sold_usd: Sold since the offering began, as filed.
-- offering_size_usd: The size of the whole offering, as filed; NULL if indefinite.
-- is_offering_indefinite: The size reads Indefinite.
-- cumulative_investors: Investors since the offering began.
create view form_d_raises as
-- A notice without a file number follows the notices that it cites. Each step
-- goes to a notice not yet visited, so the walk ends.
with recursive walks as (
    select accession_number, [accession_number] as visited, previous_accession_number as cited, file_number
    from form_d_offerings
    where file_number is null and previous_accession_number is not null
    union all
    select
        walks.accession_number, list_append(visited, cited), earlier.previous_accession_number, earlier.file_number
    from walks
    inner join form_d_offerings as earlier on earlier.accession_number = walks.cited
    where walks.file_number is null and not list_contains(visited, cited)
),

origins as (
    select accession_number, arg_max(coalesce(file_number, cited, visited[-1]), len(visited)) as origin
    from walks
    group by accession_number
),

notices as (
    select
        notices.*,
        coalesce(notices.file_number, origin, notices.accession_number) as offering_id,
        notices.form = 'D/A' or notices.is_amendment is true as amends,
        notices.previous_accession_number is null or cited.accession_number is not null as is_cited_loaded,
        cited.total_amount_sold as cited_amount_sold
    from form_d_offerings as notices
    left join origins using (accession_number)
    left join form_d_offerings as cited
        on cited.cik = notices.cik and cited.accession_number = notices.previous_accession_number
        and cited.accession_number <> notices.accession_number
)

select
    accession_number, filing_date, form, cik, issuer_name, offering_id,
    lead(accession_number) over offering is null as is_latest,
    (industry_group = 'Pooled Investment Fund' or is_pooled_fund_interest) is true as is_fund,
    industry_group, investment_fund_type, is_business_combination, exemptions, first_sale_date,
    case
        when not amends then total_amount_sold - lag(total_amount_sold, 1, 0) over offering
        when is_cited_loaded then total_amount_sold - lag(total_amount_sold, 1, cited_amount_sold) over offering
    end as new_money_usd,
    total_amount_sold as cumulative_sold_usd,
    total_offering_amount as offering_size_usd,
    is_offering_indefinite,
    total_investors as cumulative_investors
from notices
window offering as (partition by cik, offering_id order by filing_date, amends, accession_number);
