-- One round of a breadth-first search over records and keys. When it reaches no new
-- record, the scope shares no key with the rest, so the rules give it the same
-- result as they would over the whole warehouse.
insert into temp.scope from temp.reached;
insert into temp.wanted from temp.reached;

create or replace temp table frontier as
select distinct match_key from match_keys semi join {{template "mdm/few.sql" "reached"}} using (record_id) anti join temp.seen_keys using (match_key);

insert into temp.seen_keys from temp.frontier;

create or replace temp table reached as
select distinct record_id from match_keys semi join {{template "mdm/few.sql" "frontier"}} using (match_key) anti join temp.scope using (record_id);

select (select count(*) from temp.scope) as in_scope, count(*) as reached from temp.reached;
