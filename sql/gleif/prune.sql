-- What a golden copy does not have is gone, unless a later publication brought it.
create or replace temp table gone as
select record_id from {{name .table}} where published_at is null or published_at < $published_at;

{{- if eq .table "gleif_entities"}}

insert into match_pending from temp.gone;
{{- end}}

delete from {{name .table}} where record_id in (from temp.gone);

select count(*) as value from temp.gone;
