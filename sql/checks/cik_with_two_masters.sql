-- CIKs with more than one master
select cik
from (select cik from master_companies union all select cik from master_persons)
where cik is not null
group by cik
having count(*) > 1
