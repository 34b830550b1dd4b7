-- Finds which of EDGAR's addresses too many parties use, GLEIF's included. No rule compares any other address.
{{- if not .whole}}

-- Where an LEI has moved from is not known, but only a crowded address can cease to be one.
create or replace temp table dirty_sites as
select site_id from temp.left_sites
union
select site_id from temp.entered_sites
union
select {{template "mdm/key.sql" "unnest([hq_site, legal_site])"}} from temp.changed_leis
union
from match_crowded_sites;

create or replace temp table dirty_occupants as from match_sites semi join {{template "mdm/few.sql" "dirty_sites"}} using (site_id);
{{- end}}

create or replace temp table crowded as
with occupants as not materialized (
    from {{if .whole}}match_sites{{else}}temp.dirty_occupants{{end}}
),

-- NULL has a hash too, but not that of any occupant's address.
addresses_of_leis as materialized (
    select {{template "mdm/key.sql" "hq_site"}} as hq, {{template "mdm/key.sql" "legal_site"}} as legal from gleif_entities
),

registered as (
    select hq as site_id from addresses_of_leis
    union all
    select legal from addresses_of_leis where legal <> hq
),

counted as (
    select site_id, count(*) filter (is_lei) as leis
    from (
        select site_id, false as is_lei from occupants
        union all
        select site_id, true from registered semi join occupants using (site_id)
    )
    group by site_id
    having count(*) > $crowd
)

select site_id from occupants inner join counted using (site_id) group by site_id, leis having count(distinct occupant) + leis > $crowd;

create or replace temp table flipped_sites as
(from temp.crowded except from match_crowded_sites)
union all
(from match_crowded_sites except from temp.crowded);

delete from match_crowded_sites where site_id in (from temp.flipped_sites);
insert into match_crowded_sites from temp.crowded semi join temp.flipped_sites using (site_id);
