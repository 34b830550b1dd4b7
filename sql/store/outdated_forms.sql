select distinct form as value from temp.outdated;
