package schema

import "edgaretl/etl/table"

var masterTables = []*table.Schema{}
