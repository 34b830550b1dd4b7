-- No step needs rows in order, and keeping it would leave an insert from a union to one thread.
set preserve_insertion_order = false;

-- The working tables of a plan. The describe files fill them for the records in scope.
create or replace temp table described (
    record_id bigint, source varchar, is_person boolean, cik bigint, crd bigint, lei varchar,
    company_name varchar, first_name varchar, middle_name varchar, last_name varchar, suffix varchar,
    -- Of a GLEIF record: the CIK or series that it gives, and whether it is withdrawn.
    registered_cik bigint, is_in_edgar boolean, is_void boolean
);

-- What each source says of a record. The greater priority survives.
create or replace temp table facts (
    record_id bigint, priority hugeint, source varchar,
    name varchar, jurisdiction varchar, address_id bigint, phone_id bigint
);

-- A company's names. Age is 0 for the present name, 1 for one in a filing, 2 for
-- an earlier one, and NULL for a trading name, which only makes others ambiguous.
create or replace temp table names (record_id bigint, name varchar, age integer);

create or replace temp table postal (
    address_id bigint, street1 varchar, street2 varchar, city varchar, state_or_country varchar, postal_code varchar, site varchar
);

create or replace temp table sites (record_id bigint, site varchar, site_id bigint);

-- Where a person is named. A block is a surname and an initial at one place.
create or replace temp table sightings (record_id bigint, block bigint, subject_cik bigint, site varchar, site_id bigint);

-- The records that a filing names as the company that it is about.
create or replace temp table issuers (record_id bigint);

create or replace temp table doubts (step integer, seeker varchar, target varchar, rule varchar, reason varchar);
