package schema

import "edgaretl/etl/table"

var bulkTables = []*table.Schema{}
