// Package table turns one documented Go struct into a table: its Arrow schema,
// its DDL and its comments.
//
//	type Offering struct {
//		_     struct{} `table:"offerings" doc:"One row per Form D."`
//		CIK   ID       `doc:"The issuer."`
//		Total Decimal0 `col:"total_amount" doc:"In USD."`
//	}
//
// A column is named after its field, in snake case, unless a col tag names it;
// col:"-" leaves the field out. A field that is a struct of columns is
// flattened: its col tag prefixes their names and its doc tag their comments.
// A unique:"column" tag beside the table name makes inserts skip known keys.
//
// The zero value of every column type is NULL, but for bool and int64, which
// are never NULL.
package table
