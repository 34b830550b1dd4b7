-- loaded indexes whose filings the ledger lacks
select path
from index_files
asof left join (select distinct listed_on from filings) on listed_on >= first_date
where rows > 0 and (listed_on is null or first_date < last_date and listed_on > last_date)
