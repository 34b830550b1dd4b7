delete from steward_decisions where decision_id in (select decision_id from (from steward_decisions except from temp.journal));
insert into steward_decisions from temp.journal anti join steward_decisions using (decision_id);
