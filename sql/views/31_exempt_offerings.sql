-- One row per offering under Regulation D, Crowdfunding or A, as its latest filings
-- state it. offered_usd is a ceiling, never money raised: only sold_usd is.
--
-- regulation: D, CF or A.
-- cik: The primary issuer.
-- issuer_name: Its latest name in these filings.
-- offering_id: The file number or, without one, the accession of an early filing.
-- status: filed, qualified, progress reported, sales reported, fully sold, ended or withdrawn.
-- is_fund: Regulation D: the issuer is a pooled investment fund.
-- offered_usd: The most that may be sold. NULL if indefinite, or if only reports of sales are loaded.
-- target_usd: Crowdfunding: the least for which the offering closes.
-- sold_usd: Sold to date. NULL where no filing states it, as always under Crowdfunding.
-- progress_update: Crowdfunding: the latest Form C-U's own words, which often give the amount raised.
-- deadline_date: Crowdfunding: the deadline for reaching the target.
-- portal_cik: Crowdfunding: the funding portal or broker.
-- portal_name: Its name.
-- tier: Regulation A: Tier1 or Tier2.
-- first_filing_date: The date of the offering's first loaded filing.
-- latest_filing_date: The date of its latest.
-- latest_form: That filing's form type.
-- latest_accession_number: That filing.
create view exempt_offerings as
with listed_numbers as not materialized (
    select cik, accession_number, file_number as listed_number
    from filing_parties
    where form in ('C', 'C/A', 'C-U', 'C-W', 'C/A-W', 'C-U-W', 'C-TR', 'C-TR-W', '1-A', '1-A/A', '1-A POS')
),

-- C/A-W, C-U-W and C-TR-W take back one filing; only C-W takes back the offering.
crowdfunding as (
    select
        'CF' as regulation, cik, accession_number, filing_date, form, issuer_name,
        coalesce(file_number, listed_number) as file_number,
        case form
            when 'C-U' then 'progress reported' when 'C-TR' then 'ended' when 'C-W' then 'withdrawn' else 'filed'
        end as status,
        form <> 'C-TR' as proves_offering,
        if(target_amount is null, null, {
            'offered': coalesce(maximum_amount, target_amount), 'target': target_amount, 'deadline': deadline_date
        }) as terms,
        progress_update,
        intermediary_cik as portal_cik,
        intermediary_name as portal_name
    from form_c_filings
    left join listed_numbers using (cik, accession_number)
    where form not like 'C-AR%'
    qualify form in ('C', 'C-W') or form not like '%-W' and lead(form, 1, '') over (
        partition by cik, coalesce(file_number, listed_number), replace(form, '-W', '')
        order by filing_date, accession_number
    ) not like '%-W'
),

-- The form's own total also counts the issuer's other offerings. Zero is a blank.
statements as (
    select
        'A' as regulation, cik, accession_number, filing_date, form, issuer_name, tier,
        coalesce(file_number, listed_number) as file_number,
        if(form = '1-A POS', null, 'filed') as status,
        true as proves_offering,
        {'offered': nullif(coalesce(offered_by_issuer, 0) + coalesce(offered_by_holders, 0), 0)} as terms
    from reg_a_offerings
    left join listed_numbers using (cik, accession_number)
),

-- A 1-Z lists its offerings apart from their summaries. They pair up in order if
-- they are as many; otherwise all sales go to the first.
summaries as (
    select
        cik, accession_number, reports.filing_date, form, issuer_name,
        coalesce(sales.file_number, offering_file_numbers[
            if(len(offering_file_numbers) = count(*) over (partition by cik, accession_number), position, 1)
        ]) as file_number,
        coalesce(sold_by_issuer + sold_by_holders, sold_by_issuer, sold_by_holders) as amount,
        if(amount = 0 and securities_sold > 0, null, amount) as sold
    from reg_a_reports as reports
    inner join reg_a_sales as sales using (accession_number)
    union all
    select cik, accession_number, filing_date, form, issuer_name, unnest(offering_file_numbers), null, null
    from reg_a_reports
),

reports as (
    select
        'A' as regulation, cik, accession_number, filing_date, form, issuer_name,
        if(file_number like '024-%', file_number, null) as file_number,
        if(form like '1-Z%', 'ended', 'sales reported') as status,
        true as proves_offering,
        sum(sold) as sold
    from summaries
    group by all
),

-- The SEC's notice of qualification and the issuer's letter of withdrawal have no XML.
notices as (
    select
        'A' as regulation, cik, accession_number, filing_date, form, file_number,
        if(form = 'QUALIF', 'qualified', 'withdrawn') as status
    from filing_parties
    anti join deleted_filings using (accession_number)
    where form in ('QUALIF', '1-A-W')
),

events as (
    select *, form in ('C', '1-A') as is_original, (filing_date, not is_original, accession_number) as filing_order
    from (
        from crowdfunding
        union all by name from statements
        union all by name from reports
        union all by name from notices
    )
),

-- Where either side lacks a file number, a filing belongs to the issuer's latest original before it.
guessed as (
    select
        *,
        case
            when is_original then coalesce(file_number, accession_number)
            when file_number is null then coalesce(
                last(if(is_original, coalesce(file_number, accession_number), null) ignore nulls) over issuer,
                last(file_number ignore nulls) over issuer,
                first(accession_number) over issuer
            )
            else coalesce(last(if(is_original and file_number is null, accession_number, null) ignore nulls) over issuer, file_number)
        end as guess
    from events
    window issuer as (partition by cik, regulation order by filing_order)
),

-- The first filing under a file number decides for the rest.
claimed as (
    select
        *,
        if(file_number is null, guess, first(guess) over (partition by cik, regulation, file_number order by filing_order))
            as claim
    from guessed
),

-- An original has one file number: the first to claim it. Any other is an offering apart.
placed as (
    select *, if(file_number <> first(file_number ignore nulls) over claims, file_number, claim) as offering
    from claimed
    window claims as (partition by cik, regulation, claim order by filing_order, file_number desc)
),

regulation_d as (
    select
        'D' as regulation, cik, accession_number, filing_date, form, issuer_name, is_fund,
        offering_id as offering,
        (filing_date, form <> 'D', accession_number) as filing_order,
        case
            when cumulative_sold_usd = 0 then 'filed'
            when cumulative_sold_usd >= offering_size_usd then 'fully sold'
            else 'sales reported'
        end as status,
        true as proves_offering,
        {'offered': offering_size_usd} as terms,
        cumulative_sold_usd as sold
    from form_d_raises
),

-- arg_max passes over NULLs, so each value comes from the latest filing that has it.
-- A C-U's terms rank lowest: some filers overwrite them with the result. No report reopens an offering.
offerings as (
    select
        regulation, cik,
        arg_max(issuer_name, filing_order) as issuer_name,
        coalesce(arg_min(file_number, filing_order), offering) as offering_id,
        coalesce(arg_max(status, (status = 'ended', filing_order)), 'filed') as status,
        arg_max(is_fund, filing_order) as is_fund,
        arg_max(terms, (form <> 'C-U', filing_order)) as terms,
        arg_max(sold, filing_order) as sold_usd,
        arg_max(progress_update, filing_order) as progress_update,
        arg_max(portal_cik, filing_order) as portal_cik,
        arg_max(portal_name, filing_order) as portal_name,
        arg_max(tier, filing_order) as tier,
        min(filing_date) as first_filing_date,
        max(filing_date) as latest_filing_date,
        arg_max(form, filing_order) as latest_form,
        arg_max(accession_number, filing_order) as latest_accession_number
    from (from placed union all by name from regulation_d)
    group by regulation, cik, offering
    having bool_or(proves_offering)
)

select
    regulation, cik, issuer_name, offering_id, status, is_fund,
    terms.offered as offered_usd,
    terms.target as target_usd,
    sold_usd, progress_update,
    terms.deadline as deadline_date,
    portal_cik, portal_name, tier, first_filing_date, latest_filing_date, latest_form, latest_accession_number
from offerings;
