-- The LEIs that share an identifier or a name with the records described so far, or that a
-- decision names. No other can change a master, so the index and the rules leave them out.
create or replace temp table reached as
with other_names as (
    select record_id, unnest(list_concat(normalized_other_names, normalized_trading_names)) as name from gleif_entities
)

select record_id from gleif_entities where lei in (select lei from temp.described where lei is not null)
union
select record_id from gleif_entities where cik in (select cik from temp.described where cik is not null)
union
select record_id from gleif_entities where normalized_name in (select name from temp.names)
union
select record_id from other_names where name in (select name from temp.names)
{{- if .whole}}
union
select record_id from temp.decided;

create or replace temp table wanted as from temp.reached;
{{- else}};

insert into temp.wanted from temp.reached anti join temp.changed using (record_id);
{{- end}}
