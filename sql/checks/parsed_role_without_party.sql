-- filings whose roles name a missing person, company, address or phone
select accession_number from roles anti join persons using (person_id) where person_id is not null
union
select accession_number from roles anti join companies using (company_id) where company_id is not null
union
select accession_number from roles anti join addresses using (address_id) where address_id is not null
union
select accession_number from roles anti join phones using (phone_id) where phone_id is not null
