-- The query of the view insider_duplicate_lines. insider_trades runs it too, on fewer issuers.
-- The balance after the trade is what tells one holding from another.
with lines as not materialized (
    select
        issuer_cik, accession_number, position, filing_date, transaction_code, nature_of_ownership,
        direct_or_indirect is not distinct from 'I' as is_indirect,
        hash(
            transaction_date, is_derivative, transaction_code, acquired_or_disposed, shares,
            coalesce(price_per_share, 0), coalesce(exercise_price, 0), shares_owned
        ) as trade
    from ownership_transactions
    where shares is not null and shares_owned is not null
),

recurring_trades as not materialized (
    select issuer_cik, trade
    from lines
    group by issuer_cik, trade
    having count(*) > 1
),

owners as not materialized (
    select issuer_cik, accession_number, arg_min(cik, position) as owner_cik, bool_or(is_ten_percent_owner) as is_large
    from ownership_owners
    group by issuer_cik, accession_number
),

-- Among equal tranches, the nth of one filing goes with the nth of another. The
-- direct holder's report comes first, and then the earliest.
reports as not materialized (
    select
        lines.*, owner_cik, is_large,
        row_number() over (partition by issuer_cik, trade, accession_number order by position) as tranche,
        (is_indirect, filing_date, accession_number) as precedence,
        regexp_replace(
            lower(coalesce(nature_of_ownership, '')).replace('.', ''),
            '.*(note|remark|explanation).*|\b(by|held|owned|shares|through|via|the|llc|lp|inc|ltd)\b|\W', '', 'g'
        ) as holder
    from lines
    inner join recurring_trades using (issuer_cik, trade)
    left join owners using (issuer_cik, accession_number)
    left join insider_restated_lines using (issuer_cik, accession_number, position)
    where amendment_accession_number is null
)

-- Sister funds trade alike, so the holders named must not differ. Directors get equal
-- awards, so between owners it takes an indirect holding, and either a large holder
-- or a trade that no pay plan gives.
select
    issuer_cik, later.accession_number, later.position,
    arg_min(earlier.accession_number, earlier.precedence) as counted_accession_number
from reports as later
inner join reports as earlier using (issuer_cik, trade, tranche)
where earlier.precedence < later.precedence
    and earlier.accession_number <> later.accession_number
    and (ends_with(earlier.holder, later.holder) or ends_with(later.holder, earlier.holder))
    and (
        earlier.owner_cik = later.owner_cik
        or later.is_indirect and (earlier.is_large or later.is_large or later.transaction_code similar to '[PSJCX]')
    )
group by issuer_cik, later.accession_number, later.position
