delete from {{name .table}} as parsed using temp.outdated
where parsed.accession_number = outdated.accession_number and parsed.filing_date = outdated.filing_date;
