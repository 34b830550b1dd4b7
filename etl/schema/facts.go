package schema

import "edgaretl/etl/table"

var factTables = []*table.Schema{}
