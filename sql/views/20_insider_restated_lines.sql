-- One row per line of a Form 4 or 5 that an amendment has replaced, which
-- insider_trades therefore leaves out. An amendment may repeat, correct or add
-- lines, and names its original only by date, so lines are paired by their values.
--
-- issuer_cik: The issuer.
-- accession_number: The filing of the replaced line.
-- position: The line's position in ownership_transactions.
-- amendment_accession_number: The amendment that replaced it.
-- amendment_position: The line that took its place.
create view insider_restated_lines as
{{template "insiders/restated_lines.sql"}};
