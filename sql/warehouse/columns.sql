select column_name as value from (describe {{name .table}});
