create or replace temp table offenders as
select * from ({{.check}}) as offending (offender);
