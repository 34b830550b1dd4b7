select count(*) as count, min(offender::varchar, 3) as examples from temp.offenders;
