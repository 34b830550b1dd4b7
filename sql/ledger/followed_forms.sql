select start_date, list(form order by form) as forms
from followed_forms
where list_contains($forms::varchar[], form)
group by start_date
order by start_date desc;
