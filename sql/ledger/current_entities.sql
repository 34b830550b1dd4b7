-- The staged filers, but for those whose file is older than the one loaded.
create or replace temp table current_entities as
select staged.cik
from temp.staged_entities as staged
left join entities using (cik)
where coalesce(staged.last_filing_date >= entities.last_filing_date, entities.last_filing_date is null);
