delete from {{name .table}} where accession_number in (select offender from temp.offenders);
