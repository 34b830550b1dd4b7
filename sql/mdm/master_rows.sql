{{- /* The masters' rows, from the winning facts in the table that the dot names. */ -}}
select
    master_id, if(starts_with(master_id, 'cik:'), master_id[5:], null)::bigint as cik, lei, crd,
    if(starts_with(named.name, '/'), regexp_replace(named.name, '^/[sS]/ *', ''), named.name) as name, -- a signature's mark
    named.source as name_source,
    formed.jurisdiction, formed.source as jurisdiction_source,
    street1, street2, city, state_or_country, postal_code, located.source as address_source,
    numbers.number as phone, called.source as phone_source
from temp.{{.}}
left join temp.facts as named on named.rowid = name_fact
left join (select rowid, jurisdiction, source from temp.facts where jurisdiction is not null) as formed on formed.rowid = jurisdiction_fact
left join (select rowid, address_id, source from temp.facts where address_id is not null) as located on located.rowid = address_fact
left join (select rowid, phone_id, source from temp.facts where phone_id is not null) as called on called.rowid = phone_fact
left join temp.postal on postal.address_id = located.address_id
left join temp.numbers on numbers.phone_id = called.phone_id
{{- "" -}}
