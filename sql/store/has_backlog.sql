-- A filing is processed only while it is stored, so the counts tell.
select (select count(*) from documents) > (select count(*) from processed_filings) as value;
