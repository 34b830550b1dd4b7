-- The rows that the scope should have in bindings and in the master tables.

-- An LEI that nothing in EDGAR joins is no master.
create or replace temp table unjoined as
with in_leis as (
    select own_id, master_id from temp.parties where starts_with(master_id, 'lei:')
)

select master_id from in_leis
except
select master_id from temp.records inner join in_leis using (own_id) where source <> 'gleif_entities';

create or replace temp view wanted_bindings as
with identified as (
    select *, case
        when starts_with(own_id, 'cik:') then 'cik' when starts_with(own_id, 'lei:') then 'lei' when contains(own_id, 'crd:') then 'crd'
    end as stated
    from temp.records
),

bound as (
    select
        coalesce(master_id, own_id) as master_id, source, record_id, own_id, identified.is_person, coalesce(rule, stated, 'self') as rule,
        coalesce(evidence, if(stated is null, 'states no identifier', 'states ' || own_id)) as evidence
    from identified
    left join (from temp.parties where rule is not null) using (own_id)
)

from bound anti join temp.unjoined using (master_id);

-- A steward's value is a fact of the highest rank, filed under the decision's negated number.
insert into temp.facts by name
select
    -decision_id as record_id, {{template "mdm/priority.sql"}} as priority, 'decision:' || decision_id as source,
    if(field = 'name', value, null) as name, if(field = 'jurisdiction', value, null) as jurisdiction,
    if(field = 'address', -decision_id, null) as address_id, if(field = 'phone', -decision_id, null) as phone_id
from (select *, 6 as source_rank, null::date as stated_on, decision_id as tie_break from temp.sides where action = 'set');

insert into temp.postal
select -decision_id, street1, street2, city, state_or_country, postal_code, null from temp.sides where field = 'address';

-- Each field takes its best fact that has a value, so NULL never erases.
create or replace temp table winners as
with overridden as materialized (
    select -decision_id as record_id, master_id from temp.parties inner join temp.subjects using (own_id) where action = 'set'
),

members as (
    select record_id, master_id, is_person from temp.wanted_bindings
    union all
    select distinct overridden.record_id, master_id, is_person from temp.wanted_bindings inner join overridden using (master_id)
),

best as (
    select
        master_id, is_person,
        arg_max(facts.rowid, priority) filter (name is not null) as name_fact,
        arg_max(facts.rowid, priority) filter (jurisdiction is not null) as jurisdiction_fact,
        arg_max(facts.rowid, priority) filter (address_id is not null) as address_fact,
        arg_max(facts.rowid, priority) filter (phone_id is not null) as phone_fact
    from temp.facts
    inner join members using (record_id)
    group by master_id, is_person
),

identifiers as (
    select master_id, min(crd) as crd, min(own_id[5:]) filter (starts_with(own_id, 'lei:')) as lei
    from temp.parties
    where crd is not null or starts_with(own_id, 'lei:')
    group by master_id
)

-- The fact that wins the name mostly wins the rest, so the others are kept only where they differ.
select
    master_id, is_person, lei, crd, name_fact, nullif(jurisdiction_fact, name_fact) as jurisdiction_fact,
    nullif(address_fact, name_fact) as address_fact, nullif(phone_fact, name_fact) as phone_fact
from best
left join identifiers using (master_id);

create or replace temp table other_facts as
select rowid as fact, source, jurisdiction, address_id, phone_id
from temp.facts
where rowid in (select unnest([jurisdiction_fact, address_fact, phone_fact]) from temp.winners);

-- Their memory is needed for the effects.
drop table temp.names;
drop table temp.sites;
drop table temp.sightings;

create or replace temp view wanted_masters as
with chosen as (
    select
        master_id, is_person, lei, crd, named.name, named.source as name_source,
        coalesce(formed.jurisdiction, named.jurisdiction) as jurisdiction, coalesce(formed.source, named.source) as formed_source,
        coalesce(located.address_id, named.address_id) as address_id, coalesce(located.source, named.source) as located_source,
        coalesce(called.phone_id, named.phone_id) as phone_id, coalesce(called.source, named.source) as called_source
    from temp.winners
    left join temp.facts as named on named.rowid = name_fact
    left join temp.other_facts as formed on formed.fact = jurisdiction_fact
    left join temp.other_facts as located on located.fact = address_fact
    left join temp.other_facts as called on called.fact = phone_fact
),

numbers as (
    select phone_id, number from phones
    union all
    select -decision_id, value from temp.sides where field = 'phone'
)

select
    master_id, is_person, if(starts_with(master_id, 'cik:'), master_id[5:], null)::bigint as cik, lei, crd,
    if(starts_with(name, '/'), regexp_replace(name, '^/[sS]/ *', ''), name) as name, name_source, -- without a signature's mark
    jurisdiction, if(jurisdiction is null, null, formed_source) as jurisdiction_source,
    street1, street2, city, state_or_country, postal_code, if(address_id is null, null, located_source) as address_source,
    numbers.number as phone, if(phone_id is null, null, called_source) as phone_source
from chosen
left join temp.postal using (address_id)
left join numbers using (phone_id);

create or replace temp view wanted_master_companies as from temp.wanted_masters where not is_person;
create or replace temp view wanted_master_persons as from temp.wanted_masters where is_person;
