select count(*) as value from entities;
