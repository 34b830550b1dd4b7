-- Whatever is still proposed is refused.
update match_proposals set status = 'refused' where status = 'proposed';
