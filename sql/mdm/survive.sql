-- The rows that the scope should have in bindings and in the master tables.

-- An LEI that nothing in EDGAR joins is no master.
create or replace temp table wanted_bindings as
with joined as (
    select master_id
    from (from temp.parties where starts_with(master_id, 'lei:'))
    semi join (from temp.records where source <> 'gleif_entities') using (own_id)
)

select
    master_id, source, record_id, own_id, rule,
    coalesce(evidence, if(rule = 'self', 'states no identifier', 'states ' || own_id)) as evidence, parties.is_person
from temp.records
inner join temp.parties using (own_id)
where not starts_with(master_id, 'lei:') or master_id in (from joined);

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

from best left join identifiers using (master_id);

-- Their memory is needed for the effects.
drop table temp.records;
drop table temp.names;
drop table temp.sites;
drop table temp.sightings;

create or replace temp view numbers as
select phone_id, number from phones
union all
select -decision_id, value from temp.sides where field = 'phone';

-- Tables, not filters, so that DuckDB knows their sizes and builds each join on its smaller side.
create or replace temp table company_winners as from temp.winners where not is_person;
create or replace temp table person_winners as from temp.winners where is_person;

create or replace temp view wanted_master_companies as {{template "mdm/master_rows.sql" "company_winners"}};
create or replace temp view wanted_master_persons as {{template "mdm/master_rows.sql" "person_winners"}};
