-- Company n has CIK n + 1, and LEI n if n is a multiple of 5.
select format(
    '  {:t,} links, {:t,} of them right, of {:t,} true pairs',
    count(*), count(*) filter (lei = cik - 1 and lei % 5 = 0), (select count(*) from entities where cik % 5 = 1)
)
from read_parquet($1);
