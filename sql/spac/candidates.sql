select cik, name, confidence, reasons
from spac_candidates
where list_contains($confidences::varchar[], confidence)
order by list_position(['high', 'medium', 'low'], confidence), name, cik;
