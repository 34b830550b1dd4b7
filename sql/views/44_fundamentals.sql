-- One row per company, standard metric and year or quarter, as last reported, in
-- the company's own currency. Years and quarters overlap, so filter by period
-- before you sum, and by cik for speed. fundamentals_asof(date) gives what was known on a day.
--
-- cik: The company.
-- metric: The standard name. fundamental_concepts lists them.
-- period: annual or quarterly. A balance at the end of a year is under both.
-- start_date: The first day of the period; NULL for a balance.
-- end_date: The last day of the period.
-- unit: The currency, that per share, or shares.
-- value: The number.
-- is_derived: No filing has this quarter of a flow, so it is the year to date less the quarters before.
-- concept: The XBRL concept that gave it.
-- accession_number: The filing that gave it; for a derived quarter, the one that completed it.
-- form: That filing's form type.
-- filing_date: That filing's date on EDGAR.
create view fundamentals as
from fundamentals_asof(date '9999-12-31');
