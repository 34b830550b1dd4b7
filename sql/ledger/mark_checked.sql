-- Submissions are newer than any index, so a filing that they lack now will not appear in them later.
update filing_parties
set submissions_checked = true
where not submissions_checked and filing_date <= $through::date and cik in (from temp.checked_filers);

delete from fetch_failures where cik in (from temp.checked_filers);
