from match_proposals where status = 'proposed' order by batch_id;
