-- A batch is now a file of one table's effects. A plan that a killed run left in one file is given up, and made anew.
alter table match_proposals add column target varchar;

update match_proposals set status = 'refused' where status = 'proposed';

delete from warehouse_state where name = 'mastered_by';
