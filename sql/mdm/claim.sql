-- Changes no row if the batch is applied already.
update match_proposals set status = 'applied' where batch_id = $batch_id and status = 'proposed';
