-- One row per line of a Form 4 or 5 whose trade another filing reports too, as
-- when a fund and its partner each file. insider_trades counts the other line.
--
-- issuer_cik: The issuer.
-- accession_number: The filing of the duplicate.
-- position: The line's position in ownership_transactions.
-- counted_accession_number: The filing in which the trade is counted.
create view insider_duplicate_lines as
{{template "insiders/duplicate_lines.sql"}};
