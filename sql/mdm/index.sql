-- Makes the index anew from the keys of all records.
truncate match_pending;
truncate match_records;
truncate match_keys;
truncate match_sites;
truncate match_days;
truncate match_refusals;

insert into match_records from temp.changed where fingerprint is not null;
insert into match_keys from temp.edgar_keys union all from temp.shared_keys;
insert into match_sites from temp.new_occupants;
insert into match_days select filing_date, count(*) from roles group by all;

create or replace temp table wanted as select record_id from temp.shared_keys;
