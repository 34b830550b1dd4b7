-- One row per loaded CIK that is or was likely a special purpose acquisition
-- company. Only CIKs in entities are graded: `edgaretl submissions --via bulk` loads all.
--
-- cik: The company.
-- name: Its present name.
-- confidence: high: a registration, with SIC 6770 or a strong name, unless it came only after the company
--   had dropped that name. medium: otherwise a registration with SIC 6770 now or a weak name. low: any other.
-- reasons: The signals that it has, in words.
-- first_registered_on: The date of its first S-1, F-1 or DRS.
create view spac_candidates as
with names as (
    select cik, name, normalized_name, true as is_current, null::date as end_date from entities
    union all
    select cik, name, normalized_name, false, end_date from entity_former_names
),

telling_names as (
    select *, regexp_matches(normalized_name, 'ACQUISITION|BLANK CHECK|MERGER CORP|GROWTH CORP') as is_strong
    from names
    where regexp_matches(normalized_name, 'ACQUISITION|BLANK CHECK|(MERGER|GROWTH|CAPITAL|INVESTMENT) CORP|SPECIAL PURPOSE')
        and not regexp_matches(normalized_name, '\b(L ?L ?C|L{1,3} ?P|PARTNERSHIP)\b|\bMERGER SUB')
),

by_name as (
    select
        cik,
        arg_max(name, (is_current, end_date, name)) filter (is_strong) as strong_name,
        arg_max(name, (is_current, end_date, name)) filter (not is_strong) as weak_name,
        -- A former name without an end is not known to have been dropped.
        max(coalesce(end_date, 'infinity')) filter (is_strong) as last_named_on
    from telling_names
    group by cik
),

registrations as (
    select cik, min(filing_date) as first_registered_on
    from filing_parties
    -- Unlike `in`, this is applied inside the scan, which then skips the other rows' accession numbers.
    where list_contains(['S-1', 'S-1/A', 'S-1MEF', 'F-1', 'F-1/A', 'F-1MEF', 'DRS', 'DRS/A'], form)
        and accession_number not in (select accession_number from deleted_filings)
    group by cik
),

blank_check_headers as (
    select distinct cik
    from filing_header_parties
    semi join (
        select accession_number from filing_headers
        where form in ('S-1', 'S-1/A', 'S-1MEF', 'F-1', 'F-1/A', 'F-1MEF', 'DRS', 'DRS/A')
    ) using (accession_number)
    where sic = '6770'
),

signals as (
    select
        cik,
        entities.name,
        strong_name,
        weak_name,
        first_registered_on,
        first_registered_on is not null as has_registration,
        entities.sic is not distinct from '6770' as has_sic_now,
        blank_check_headers.cik is not null as has_sic_in_header,
        coalesce(first_registered_on > last_named_on, false) as registered_after_name
    from entities
    left join by_name using (cik)
    left join registrations using (cik)
    left join blank_check_headers using (cik)
    where has_sic_now or has_sic_in_header or by_name.cik is not null and has_registration
)

select
    cik,
    name,
    case
        when has_registration and (has_sic_now or has_sic_in_header or strong_name is not null) and not registered_after_name then 'high'
        when has_registration and (has_sic_now or weak_name is not null) then 'medium'
        else 'low'
    end as confidence,
    list_filter([
        if(has_sic_now, 'SIC 6770', null),
        if(has_sic_in_header, 'SIC 6770 in a registration', null),
        if(strong_name = name, 'strong name', 'strong former name ' || strong_name),
        if(weak_name = name, 'weak name', 'weak former name ' || weak_name),
        coalesce('registered ' || first_registered_on || if(registered_after_name, ', after dropping the strong name', ''), 'no registration')
    ], lambda reason: reason is not null) as reasons,
    first_registered_on
from signals;
