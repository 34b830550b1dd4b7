package table

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/apache/arrow-go/v18/arrow"
)

// Schema describes the table that a struct declares.
type Schema struct {
	Name    string // empty for a struct that only receives query results
	Doc     string
	Unique  string // the column whose known values an insert skips, if any
	Columns []Column
	Type    reflect.Type
	Arrow   *arrow.Schema
}

// Column is one field of the struct, flattened.
type Column struct {
	Name    string
	Doc     string
	SQLType string
	Index   []int // for reflect.Value.FieldByIndex
	kind    kind
}

var schemas sync.Map // reflect.Type to *Schema

// Of returns the schema that T declares.
func Of[T any]() *Schema { return SchemaOf(reflect.TypeFor[T]()) }

// SchemaOf returns the schema that a struct type declares. A field that cannot
// be a column is a fault in the program, so it panics.
func SchemaOf(t reflect.Type) *Schema {
	if known, ok := schemas.Load(t); ok {
		return known.(*Schema)
	}
	s := &Schema{Type: t}
	tag := Tag(t)
	s.Name, s.Doc, s.Unique = tag.Get("table"), tag.Get("doc"), tag.Get("unique")
	s.addColumns(t, Column{})

	fields := make([]arrow.Field, len(s.Columns))
	for i, c := range s.Columns {
		fields[i] = arrow.Field{Name: c.Name, Type: c.kind.arrow, Nullable: true}
	}
	s.Arrow = arrow.NewSchema(fields, nil)
	known, _ := schemas.LoadOrStore(t, s)
	return known.(*Schema)
}

// Tag returns the tag of the struct's blank field, which speaks for the whole struct.
func Tag(t reflect.Type) reflect.StructTag {
	for field := range t.Fields() {
		if field.Name == "_" {
			return field.Tag
		}
	}
	return ""
}

// Column returns the column of that name, or nil.
func (s *Schema) Column(name string) *Column {
	for i := range s.Columns {
		if s.Columns[i].Name == name {
			return &s.Columns[i]
		}
	}
	return nil
}

// Pointer returns the address of the column's field in row, an addressable struct.
func (c *Column) Pointer(row reflect.Value) any {
	return row.FieldByIndex(c.Index).Addr().Interface()
}

func (s *Schema) addColumns(t reflect.Type, group Column) {
	for field := range t.Fields() {
		name := field.Tag.Get("col")
		if name == "-" || field.Type.Size() == 0 {
			continue
		}
		c := Column{
			Name:  group.Name + name,
			Doc:   strings.TrimSpace(group.Doc + " " + field.Tag.Get("doc")),
			Index: slices.Concat(group.Index, field.Index),
		}
		var isColumn bool
		if c.kind, isColumn = kinds[field.Type]; !isColumn {
			if field.Type.Kind() != reflect.Struct {
				panic(fmt.Sprintf("table: %s.%s: no column holds a %s", s.Type, field.Name, field.Type))
			}
			s.addColumns(field.Type, c)
			continue
		}
		if name == "" {
			c.Name += snakeCase(field.Name)
		}
		if s.Column(c.Name) != nil {
			panic(fmt.Sprintf("table: %s has two columns named %s", s.Type, c.Name))
		}
		c.SQLType = c.kind.sql
		s.Columns = append(s.Columns, c)
	}
}

var (
	initialismEnd = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)
	wordEnd       = regexp.MustCompile(`([a-z0-9])([A-Z])`)
)

func snakeCase(name string) string {
	name = initialismEnd.ReplaceAllString(name, "${1}_$2")
	return strings.ToLower(wordEnd.ReplaceAllString(name, "${1}_$2"))
}
