// Package schema declares the warehouse's durable tables: those that cannot be
// parsed again from the raw store. A change to one needs a migration in sql/migrations.
package schema

import (
	"slices"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
)

// Durable returns the tables that migrations carry from one format to the next.
func Durable() []*table.Schema {
	return slices.Concat(ledgerTables, entityTables, forms.DirectoryTables(), factTables, bulkTables, gleifTables, masterTables)
}

// Parsed returns the tables that are a function of the raw store and the parsers.
func Parsed() []*table.Schema {
	tables := forms.SharedTables()
	for _, family := range forms.Families() {
		tables = append(tables, family.Tables()...)
	}
	return tables
}
