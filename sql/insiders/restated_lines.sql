-- The query of the view insider_restated_lines. insider_trades runs it too, on fewer issuers.
-- The joins are left joins to fix their order: given a choice, DuckDB joins
-- all of an issuer's lines with each other first.
with owned_filings as not materialized (
    select
        issuer_cik, accession_number, filings.filing_date, original_filing_date, period_of_report,
        owners.cik as owner_cik,
        form like '%/A' as is_amendment,
        (filings.filing_date, is_amendment, accession_number) as filing_order
    from ownership_filings as filings
    left join ownership_owners as owners using (issuer_cik, accession_number)
),

-- Filers mistake the original's date, so the same period will do too.
amended_filings as not materialized (
    select distinct
        issuer_cik,
        new.accession_number as new_filing, new.filing_order as new_order,
        old.accession_number as old_filing, old.filing_order as old_order
    from owned_filings as new
    inner join owned_filings as old using (issuer_cik, owner_cik)
    where new.is_amendment
        and (
            new.original_filing_date in (old.filing_date, old.original_filing_date)
            or new.period_of_report = old.period_of_report
        )
        and old.filing_order < new.filing_order
),

lines as not materialized (
    select
        issuer_cik, accession_number, position, is_derivative, transaction_date, shares, price_per_share,
        transaction_code, acquired_or_disposed, direct_or_indirect, exercise_price,
        lower(security_title) as security,
        shares_owned as closing,
        shares_owned - if(acquired_or_disposed = 'D', -shares, shares) as opening
    from ownership_transactions
),

compared as (
    select
        amended_filings.*,
        new.position as new_position,
        old.position as old_position,
        (new.shares is distinct from old.shares)::int
            + (new.price_per_share is distinct from old.price_per_share)::int as amounts_changed,
        (new.transaction_date is distinct from old.transaction_date)::int
            + (new.security is distinct from old.security)::int
            + (new.exercise_price is distinct from old.exercise_price)::int
            + (new.direct_or_indirect is distinct from old.direct_or_indirect)::int
            + (
                new.transaction_code is distinct from old.transaction_code
                or new.acquired_or_disposed is distinct from old.acquired_or_disposed
            )::int as terms_changed,
        amounts_changed + terms_changed as changes,
        coalesce(new.closing = old.closing or new.opening = old.opening, false) as has_same_balance,
        coalesce(new.opening = old.closing, false) and not has_same_balance as is_next_trade,
        abs(new.shares - old.shares) as shares_apart,
        abs(new.price_per_share - old.price_per_share) as price_apart
    from amended_filings
    left join lines as new
        on new.issuer_cik = amended_filings.issuer_cik and new.accession_number = new_filing
    left join lines as old
        on old.issuer_cik = amended_filings.issuer_cik and old.accession_number = old_filing
        and old.is_derivative = new.is_derivative
),

-- Among equal tranches, the nth of one filing goes with the nth of the other.
candidates as (
    select
        *,
        row_number() over (partition by issuer_cik, new_filing, old_filing, new_position, changes order by old_position)
            = row_number() over (partition by issuer_cik, new_filing, old_filing, old_position, changes order by new_position)
            as is_in_step,
        changes = 0 and is_in_step as is_repeat
    from compared
    where changes = 0 or (changes = 1 and not is_next_trade) or (terms_changed = 0 and has_same_balance)
),

-- A line that is repeated unchanged is not also corrected by another.
open_candidates as (
    select *, (changes, not has_same_balance, shares_apart, price_apart, not is_in_step) as distance
    from candidates
    qualify is_repeat or not (
        bool_or(is_repeat) over (partition by issuer_cik, new_filing, new_position)
        or bool_or(is_repeat) over (partition by issuer_cik, new_filing, old_filing, old_position)
    )
),

-- Two lines are a pair if each is the other's nearest.
pairs as (
    select *
    from open_candidates
    qualify
        row_number() over (
            partition by issuer_cik, new_filing, new_position order by distance, old_order desc, old_position
        ) = 1
        and row_number() over (
            partition by issuer_cik, new_filing, old_filing, old_position order by distance, new_position
        ) = 1
),

-- Where several amendments restate one line, each replaces the one before it.
replaced as (
    select
        issuer_cik,
        lag(new_filing, 1, old_filing) over restatements as accession_number,
        lag(new_position, 1, old_position) over restatements as position,
        new_filing, new_position, new_order
    from pairs
    window restatements as (partition by issuer_cik, old_filing, old_position order by new_order)
)

select
    issuer_cik, accession_number, position,
    new_filing as amendment_accession_number,
    new_position as amendment_position
from replaced
where position is not null
qualify row_number() over (partition by issuer_cik, accession_number, position order by new_order, new_position) = 1
