select value from unnest($accessions::varchar[]) as wanted (value)
where value not in (select accession_number from filing_parties where accession_number in (select unnest($accessions::varchar[])))
order by value;
