-- Enters the deletions of feed_notices, and leaves the stored filings that they remove in temp.outdated.
create or replace temp table deletions as
select accession_number, min(noticed_on) as deleted_on from feed_notices where is_deletion group by accession_number
except
from deleted_filings;

delete from deleted_filings where accession_number in (select accession_number from temp.deletions);

insert into deleted_filings select * from temp.deletions;

create or replace temp table outdated as
select accession_number, filing_date, form from documents semi join temp.deletions using (accession_number);

delete from documents using temp.outdated
where documents.accession_number = outdated.accession_number and documents.filing_date = outdated.filing_date;

delete from fetch_failures where accession_number in (select accession_number from temp.deletions);
