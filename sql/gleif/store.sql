-- Stores a chunk of a file. Of a record's copies the later publication wins, or else the
-- later row. A copy that brings nothing new changes no row.
create or replace temp table newer as
with latest as (
    select record_id, rowid as row, published_at, (hash(*columns(* exclude (row_hash, published_at))) >> 1)::bigint as row_hash
    from temp.chunk
    where rowid in (select max(rowid) from temp.chunk group by record_id)
)

-- As an anti join, DuckDB would compare every row with every other.
select record_id, row, latest.row_hash, latest.row_hash is distinct from stored.row_hash as differs
from latest
left join {{name .table}} as stored using (record_id)
where (stored.published_at > latest.published_at) is not true
    and (differs or (latest.published_at is not null and latest.published_at is distinct from stored.published_at));

{{- if eq .table "gleif_entities"}}

insert into match_pending select record_id from temp.newer where differs;
{{- end}}

delete from {{name .table}} where record_id in (select record_id from temp.newer);

insert into {{name .table}} by name
select
    {{- if eq .table "gleif_entities"}}
    {{template "mdm/site.sql" "site_hq_"}} as hq_site,
    {{template "mdm/site.sql" "site_legal_"}} as legal_site,
    {{- end}}
    new_hash as row_hash,
    columns(lambda name: not starts_with(name, 'site_') and name not in ('row', 'row_hash', 'new_hash'))
from temp.chunk
inner join (select row, row_hash as new_hash from temp.newer) on row = chunk.rowid;

select count(*) as value from temp.newer where differs;
