-- Turns a warehouse of one day into one of many: each earlier day has that day's
-- filings again, by one of 421 populations of filers, with other amounts.
-- A third of the days belong to populations that file each quarter.
create temp table copies as
select
    copy,
    (copy * 1.45)::integer as days_back,
    if(copy % 3 = 0, copy % 63 // 3, 21 + copy % 600 * 2 // 3) as population
from range({{.Days}} - 1, 0, -1) as numbers (copy);

create temp table populations as select distinct population from copies where population > 0;

create temp macro tag(population) as
if(population = 0, '', chr(66 + population::integer % 25) || 'a' || chr(98 + population::integer // 25) || 'o');

create temp macro other_accession(accession, day) as
format('{:010d}-{:02d}-{:06d}', 900000 + accession[-6:]::integer % 2000 * 211, year(day) % 100, accession[-6:]::integer // 2000 * 1000 + dayofyear(day));

{{range .Statements}}
insert into {{.Table}}
select * exclude (population{{if .IsFiled}}, copy, days_back{{end}}){{if .Changes}} replace ({{.Changes}}){{end}}
{{- if .IsFiled}}
from (from {{.Table}} where filing_date = '{{$.Day}}'), (from copies where copy // {{$.Step}} = {{.Part}})
order by filing_date;
{{- else}}
from {{.Table}}, populations;
{{- end}}
{{end}}
