-- One row per line of a Form 4 or 5 whose trade another filing reports too, as
-- when a fund and its partner each file. insider_trades counts the other line.
--
-- issuer_cik: The issuer.
-- accession_number: The filing of the duplicate.
-- position: The line's position in ownership_transactions.
-- counted_accession_number: The filing in which the trade is counted.
create view insider_duplicate_lines as
-- The balance after the trade is what tells one holding from another.
with lines as not materialized (
    select
        issuer_cik, accession_number, position, filing_date, transaction_code,
        direct_or_indirect is not distinct from 'I' as is_indirect,
        hash(concat_ws(
            '|', transaction_date, is_derivative, transaction_code, acquired_or_disposed, shares,
            coalesce(price_per_share, 0), coalesce(exercise_price, 0), shares_owned
        )) as trade
    from ownership_transactions
    where shares is not null and shares_owned is not null
),

recurring_trades as (
    select issuer_cik, trade
    from lines
    group by issuer_cik, trade
    having count(*) > 1
),

-- Among equal tranches, the nth of one filing goes with the nth of another.
recurring_lines as (
    select *, row_number() over (partition by issuer_cik, trade, accession_number order by position) as tranche
    from lines
    semi join recurring_trades using (issuer_cik, trade)
    anti join insider_restated_lines using (issuer_cik, accession_number, position)
),

-- The direct holder's report comes first, and then the earliest.
reports as (
    select
        issuer_cik, accession_number, recurring_lines.position, trade, tranche, is_indirect, transaction_code,
        owners.cik as owner_cik,
        owners.is_ten_percent_owner,
        (is_indirect, recurring_lines.filing_date, accession_number) as precedence
    from recurring_lines
    inner join ownership_owners as owners using (issuer_cik, accession_number)
),

-- Directors get equal awards, so between different owners it takes an indirect
-- holding, and either a large holder or a trade that no pay plan gives.
firsts as (
    select
        issuer_cik, accession_number, position,
        first(accession_number) over (partition by issuer_cik, trade, tranche, owner_cik order by precedence) as owners_first,
        first(accession_number) over same_trade as anyones_first,
        is_indirect and (transaction_code in ('P', 'S', 'J', 'C', 'X') or bool_or(is_ten_percent_owner) over same_trade)
            as is_shared_holding,
        if(is_shared_holding, anyones_first, owners_first) as counted
    from reports
    window same_trade as (
        partition by issuer_cik, trade, tranche order by precedence
        rows between unbounded preceding and unbounded following
    )
)

select issuer_cik, accession_number, position, min(counted) as counted_accession_number
from firsts
where counted <> accession_number
group by issuer_cik, accession_number, position;
