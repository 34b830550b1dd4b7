-- One row per security and broker in a Form 144, without the notices that
-- amendments replaced. A plan is no sale, and a renewed notice plans the same shares
-- again. The sales that Form 4 then reports stand on a notice's first row, each counted once.
--
-- position: The row's position in form_144_securities.
-- issuer_cik: The issuer.
-- issuer_name: Its name, as filed.
-- seller_cik: The CIK under which the notice was filed, which is the owner's on Form 4.
-- seller_name: For whose account, as typed.
-- relationships: The seller's relationships to the issuer.
-- security_title: The security.
-- broker_name: The broker.
-- approximate_sale_date: About when the sale is planned.
-- planned_shares: Shares to be sold.
-- planned_value_usd: Their market value at the notice.
-- plan_adoption_date: When the latest Rule 10b5-1 plan that it relies on was adopted.
-- sold_shares: Shares that the seller's Forms 4 report as sold within three months and
--   before the next notice. NULL if none are loaded: not every seller files Form 4.
-- sold_value_usd: Their value.
-- first_sale_date: The day of the first such sale.
create view planned_sales as
with current_notices as not materialized (
    select *
    from form_144_notices as notices
    where not exists (
        from form_144_notices as amendments
        where amendments.previous_accession_number = notices.accession_number
            and amendments.accession_number <> notices.accession_number
    )
    qualify row_number() over (
        partition by issuer_cik, coalesce(previous_accession_number, accession_number)
        order by filing_date desc, accession_number desc
    ) = 1
),

-- A notice is due with the sell order, but some come days late, and an amendment later still.
periods as (
    select
        issuer_cik, filer_cik,
        accession_number as notice,
        least(notices.filing_date, min(approximate_sale_date) filter (
            approximate_sale_date > notices.filing_date - interval 3 months
        )) as first_day,
        notices.filing_date + interval 3 months as last_day
    from current_notices as notices
    inner join form_144_securities using (accession_number)
    group by issuer_cik, filer_cik, accession_number, notices.filing_date
),

sales_by_notice as (
    select issuer_cik, notice, transaction_date, shares, value_usd
    from insider_trades as trades
    left join ownership_owners as owners using (issuer_cik, accession_number)
    inner join periods using (issuer_cik)
    where owners.cik = periods.filer_cik
        and transaction_code = 'S' and shares is not null
        and transaction_date between first_day and last_day
    qualify row_number() over (
        partition by issuer_cik, accession_number, trades.position order by first_day desc, notice
    ) = 1
),

sales as (
    select
        issuer_cik,
        notice as accession_number,
        1 as position,
        sum(shares) as sold_shares,
        sum(value_usd) as sold_value_usd,
        min(transaction_date) as first_sale_date
    from sales_by_notice
    group by issuer_cik, notice
),

plans as (
    select accession_number, max(adoption_date) as plan_adoption_date
    from form_144_trading_plans
    group by accession_number
)

select
    accession_number,
    position,
    notices.filing_date,
    form,
    issuer_cik, issuer_name,
    nullif(filer_cik, issuer_cik) as seller_cik,
    seller_name, relationships, security_title, broker_name, approximate_sale_date,
    shares as planned_shares,
    market_value as planned_value_usd,
    plan_adoption_date, sold_shares, sold_value_usd, first_sale_date
from current_notices as notices
inner join form_144_securities using (accession_number)
left join plans using (accession_number)
left join sales using (issuer_cik, accession_number, position);
