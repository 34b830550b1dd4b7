package xmlbind

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"edgaretl/etl/table"
)

// Rows declares that each element at the field's path is a row of T's table.
type Rows[T any] struct{}

func (Rows[T]) rowType() reflect.Type { return reflect.TypeFor[T]() }

type childTable interface{ rowType() reflect.Type }

// node is an element or attribute that the structs mention.
type node struct {
	name       string
	children   []*node
	attributes []*node
	lastChild  int // where the search for the next child starts

	row    *row    // the row that this element opens
	slots  []*slot // the columns that take its text
	words  []*slot // the columns that take one particular text
	json   *slot   // the column that takes the whole section
	column string  // the first column at or below it
}

// row is the reusable struct of one table.
type row struct {
	Row
	count  *int64 // of this table's rows in the filing
	serial int64  // of the row now open, never reset

	placeholders []*slot // the lists that name the columns filed as a word such as N/A
}

// slot is one column of a row.
type slot struct {
	row    *row
	column string
	field  any
	word   string
	filled int64 // the serial of the row that last filled it
}

// child finds a child by name. Documents mostly follow the order of their
// struct, so the search starts at the last hit.
func (n *node) child(name []byte) *node {
	for i := range n.children {
		if i += n.lastChild; i >= len(n.children) {
			i -= len(n.children)
		}
		if n.children[i].name == string(name) {
			n.lastChild = i
			return n.children[i]
		}
	}
	return nil
}

func (n *node) attribute(name []byte) *node {
	for _, a := range n.attributes {
		if a.name == string(name) {
			return a
		}
	}
	return nil
}

// extend returns the nodes that paths name under each of from, adding those that are missing.
func extend(from []*node, paths, column string) []*node {
	var ends []*node
	for _, start := range from {
		for path := range strings.SplitSeq(paths, "|") {
			n := start
			for step := range strings.SplitSeq(path, "/") {
				if n = n.step(step); n.column == "" {
					n.column = column
				}
			}
			ends = append(ends, n)
		}
	}
	return ends
}

func (n *node) step(step string) *node {
	if step == "." || step == "" {
		return n
	}
	list := &n.children
	name, isAttribute := strings.CutPrefix(step, "@")
	if isAttribute {
		list = &n.attributes
	}
	if i := slices.IndexFunc(*list, func(c *node) bool { return c.name == name }); i >= 0 {
		return (*list)[i]
	}
	*list = append(*list, &node{name: name})
	return (*list)[len(*list)-1]
}

// planRow makes each of the nodes open a row of type t.
func (b *Binder) planRow(t reflect.Type, at []*node) {
	if b.counts[t] == nil {
		b.counts[t] = new(int64)
	}
	value := reflect.New(t)
	r := &row{Table: table.SchemaOf(t), Value: value.Elem(), Pointer: value.Interface(), count: b.counts[t]}
	for _, n := range at {
		if n.row != nil {
			panic(fmt.Sprintf("xmlbind: <%s> is a row of both %s and %s", n.name, n.row.Table.Type, t))
		}
		n.row = r
	}
	b.planFields(r, t, nil, at)
}

func (b *Binder) planFields(r *row, t reflect.Type, group []int, at []*node) {
	for field := range t.Fields() {
		from, index := field.Tag.Get("from"), slices.Concat(group, field.Index)
		column := slices.IndexFunc(r.Table.Columns, func(c table.Column) bool { return slices.Equal(c.Index, index) })
		child, isTable := reflect.TypeAssert[childTable](reflect.Zero(field.Type))
		switch {
		case isTable:
			b.planChildTable(child.rowType(), from, at)
		case column >= 0:
			c := &r.Table.Columns[column]
			s := &slot{row: r, column: c.Name, field: c.Pointer(r.Value), word: field.Tag.Get("when")}
			if from != "" {
				planSlot(s, extend(at, from, c.Name))
			} else if s.word != "" {
				r.placeholders = append(r.placeholders, s)
			}
		case field.Type.Kind() == reflect.Struct && field.Tag.Get("col") != "-":
			b.planFields(r, field.Type, index, extend(at, from, ""))
		}
	}
}

func (b *Binder) planChildTable(t reflect.Type, from string, at []*node) {
	if path, anywhere := strings.CutPrefix(from, "**/"); anywhere {
		from, at = path, withDescendants(at)
	}
	b.planRow(t, extend(at, from, ""))
}

func withDescendants(nodes []*node) []*node {
	all := slices.Clone(nodes)
	for i := 0; i < len(all); i++ {
		for _, child := range all[i].children {
			if child.row == nil {
				all = append(all, child)
			}
		}
	}
	return all
}

func planSlot(s *slot, at []*node) {
	for _, n := range at {
		switch s.field.(type) {
		case *table.JSON:
			n.json = s
		case *string, *[]string, table.Parser:
			n.slots = append(n.slots, s)
		default:
			if _, isBool := s.field.(*bool); !isBool || s.word == "" {
				panic(fmt.Sprintf("xmlbind: %s: a %T cannot be read from XML", s.column, s.field))
			}
			n.words = append(n.words, s)
		}
	}
}
