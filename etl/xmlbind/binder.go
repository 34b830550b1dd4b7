package xmlbind

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"edgaretl/etl/table"
)

// Handler receives all that a document holds.
type Handler interface {
	// Row receives a row at its end tag. The Row is valid during the call; its strings stay valid.
	Row(*Row)
	// Rejected receives a value that its column in the open row could not take.
	Rejected(in *Row, column, text string, reason error)
	// Unmapped receives a value that no column takes, with the innermost open row.
	Unmapped(in *Row, path, text string)
}

// Row is a struct being filled, and its place in the filing.
type Row struct {
	Table    *table.Schema
	Value    reflect.Value
	Pointer  any    // the address of Value
	Position int64  // among the filing's rows of this table, from 1
	Element  string // the name of the element that opened it
	Parent   *Row   // the enclosing row; nil at the root
	Beside   string // the parent's first column within the element that holds this row
}

// Binder reads documents whose roots it knows. It is for one goroutine.
type Binder struct {
	top     node
	counts  map[reflect.Type]*int64
	handler Handler
	scanner scanner
	open    []element
	strings strings.Builder
}

// element is an element whose end tag is still to come.
type element struct {
	node    *node    // nil if nothing maps it
	row     *row     // the innermost open row
	section *section // set within a JSON column
}

var errNotUTF8 = errors.New("not valid UTF-8")

// New returns a Binder for the given document structs.
func New(handler Handler, documents ...reflect.Type) *Binder {
	b := &Binder{handler: handler, counts: map[reflect.Type]*int64{}}
	for _, t := range documents {
		b.planRow(t, extend([]*node{&b.top}, table.Tag(t).Get("from"), ""))
	}
	return b
}

// Tables returns the named tables that the documents fill, parents first.
func (b *Binder) Tables() []*table.Schema {
	var tables []*table.Schema
	seen := map[*table.Schema]bool{}
	for queue := []*node{&b.top}; len(queue) > 0; queue = append(queue[1:], queue[0].children...) {
		if r := queue[0].row; r != nil && r.Table.Name != "" && !seen[r.Table] {
			seen[r.Table], tables = true, append(tables, r.Table)
		}
	}
	return tables
}

// Reset starts a new filing: positions count from 1 again.
func (b *Binder) Reset() {
	for _, count := range b.counts {
		*count = 0
	}
}

// Bind reads one document. After an error, the rows already handed over are
// the caller's to discard.
func (b *Binder) Bind(document []byte) error {
	b.open = append(b.open[:0], element{node: &b.top})
	return b.scanner.scan(document, b)
}

func (b *Binder) start(name []byte) error {
	parent := b.open[len(b.open)-1]
	e := element{row: parent.row}
	switch {
	case parent.section != nil:
		e.section = parent.section.add(string(name))
	case parent.node != nil:
		e.node = parent.node.child(name)
	}
	if e.node == nil && len(b.open) == 1 {
		return fmt.Errorf("unexpected root element <%s>", name)
	}
	if e.node != nil && e.node.row != nil {
		e.row = e.node.row
		e.row.begin(e.node, parent)
	}
	if e.node != nil && e.node.json != nil && e.node.json.claim() {
		e.section = &section{}
	}
	b.open = append(b.open, e)
	return nil
}

func (r *row) begin(at *node, parent element) {
	r.Value.SetZero()
	r.serial++
	*r.count++
	r.Position, r.Element, r.Parent, r.Beside = *r.count, at.name, nil, parent.node.column
	if parent.row != nil {
		r.Parent = &parent.row.Row
	}
}

func (b *Binder) attribute(name, value []byte) {
	switch e := &b.open[len(b.open)-1]; {
	case e.section != nil:
		e.section.add("@" + string(name)).text = string(value)
	case e.node == nil || !b.fill(e.node.attribute(name), value):
		b.handler.Unmapped(&e.row.Row, b.scanner.path()+"/@"+string(name), string(value))
	}
}

func (b *Binder) end(text []byte) {
	e := &b.open[len(b.open)-1]
	switch {
	case e.section != nil:
		if e.section.text = string(text); e.node != nil {
			*e.node.json.field.(*table.JSON) = e.section.json()
		}
	case len(text) > 0 && !b.fill(e.node, text):
		b.handler.Unmapped(&e.row.Row, b.scanner.path(), string(text))
	}
	if e.node != nil && e.node.row != nil {
		b.handler.Row(&e.row.Row)
	}
	b.open = b.open[:len(b.open)-1]
}

// fill gives a value to the node's columns, and reports whether any was free to take it.
func (b *Binder) fill(n *node, value []byte) (taken bool) {
	if n == nil {
		return false
	}
	for _, s := range n.words {
		if bytes.EqualFold(value, []byte(s.word)) {
			*s.field.(*bool) = true
			return true
		}
	}
	text := b.keep(value)
	for _, s := range n.slots {
		if list, repeats := s.field.(*[]string); repeats {
			*list = append(*list, text)
		} else if !s.claim() {
			continue
		}
		taken = true
		switch field := s.field.(type) {
		case *string:
			*field = text
		case table.Parser:
			if err := field.Parse(text); err != nil && !s.row.notePlaceholder(s.column, text) {
				b.handler.Rejected(&s.row.Row, s.column, text, err)
			}
			continue
		}
		if !utf8.ValidString(text) {
			b.handler.Rejected(&s.row.Row, s.column, strconv.Quote(text), errNotUTF8)
		}
	}
	return taken
}

// notePlaceholder lists a column that was filed as a word in place of a value,
// and reports whether the row has a list for that word.
func (r *row) notePlaceholder(column, text string) bool {
	for _, s := range r.placeholders {
		if strings.EqualFold(text, s.word) {
			columns := s.field.(*[]string)
			*columns = append(*columns, column)
			return true
		}
	}
	return false
}

// claim reports whether the open row has yet to fill the column, so that a
// repeated element never overwrites the first.
func (s *slot) claim() bool {
	free := s.filled != s.row.serial
	s.filled = s.row.serial
	return free
}

// keep copies text into a string. Many strings share one allocation.
func (b *Binder) keep(text []byte) string {
	const blockSize = 16 << 10
	if b.strings.Cap()-b.strings.Len() < len(text) {
		b.strings.Reset()
		b.strings.Grow(max(blockSize, len(text)))
	}
	start := b.strings.Len()
	b.strings.Write(text)
	return b.strings.String()[start:]
}
