update fetch_failures
set error = failures.error, is_permanent = failures.is_permanent, attempts = fetch_failures.attempts + 1, failed_at = failures.failed_at
from temp.failures
where coalesce(fetch_failures.accession_number, fetch_failures.cik::varchar) = coalesce(failures.accession_number, failures.cik::varchar);
