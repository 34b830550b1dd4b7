drop {{.kind}} if exists {{name .table}};
