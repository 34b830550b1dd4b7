package schema

import "edgaretl/etl/table"

var gleifTables = []*table.Schema{}
