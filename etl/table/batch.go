package table

import (
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
)

// Record is an Arrow batch of one table's rows.
type Record struct {
	Table *Schema
	arrow.RecordBatch
}

// Batch collects rows of any tables, column by column. The zero value is
// ready to use, by one goroutine.
type Batch struct {
	builders []*builder
	byType   map[reflect.Type]*builder
	bytes    int
}

type builder struct {
	table   *Schema
	row     reflect.Value // the struct whose fields the buffers read
	pointer any           // its address
	buffers []buffer
	rows    int
}

// Append adds a row to the table that T declares.
func Append[T any](b *Batch, row T) {
	to := b.builder(reflect.TypeFor[T]())
	*to.pointer.(*T) = row
	b.push(to)
}

// AppendValue is Append for a struct whose type is known only at run time.
func (b *Batch) AppendValue(row reflect.Value) {
	to := b.builder(row.Type())
	to.row.Set(row)
	b.push(to)
}

func (b *Batch) builder(t reflect.Type) *builder {
	if known := b.byType[t]; known != nil {
		return known
	}
	pointer := reflect.New(t)
	added := &builder{table: SchemaOf(t), row: pointer.Elem(), pointer: pointer.Interface()}
	for _, c := range added.table.Columns {
		added.buffers = append(added.buffers, c.kind.newBuffer(c.Pointer(added.row)))
	}
	if b.byType == nil {
		b.byType = map[reflect.Type]*builder{}
	}
	b.byType[t], b.builders = added, append(b.builders, added)
	return added
}

func (b *Batch) push(to *builder) {
	for _, column := range to.buffers {
		b.bytes += column.push()
	}
	to.rows++
}

// Bytes returns about how much memory the rows take.
func (b *Batch) Bytes() int { return b.bytes }

// Savepoint is a state that a Batch can return to. The zero value is the empty batch.
type Savepoint struct {
	rows  []int
	bytes int
}

func (s *Savepoint) rowsOf(builder int) int {
	if builder < len(s.rows) {
		return s.rows[builder]
	}
	return 0
}

// Save records the batch's present state in s.
func (b *Batch) Save(s *Savepoint) {
	s.rows, s.bytes = s.rows[:0], b.bytes
	for _, t := range b.builders {
		s.rows = append(s.rows, t.rows)
	}
}

// Restore drops the rows that were added since s was saved.
func (b *Batch) Restore(s *Savepoint) {
	b.bytes = s.bytes
	for i, t := range b.builders {
		t.rows = s.rowsOf(i)
		for _, column := range t.buffers {
			column.truncate(t.rows)
		}
	}
}

// Reset empties the batch. It keeps for the next rows the memory of those tables
// that had any, and not of all that it has ever held.
func (b *Batch) Reset() {
	maps.DeleteFunc(b.byType, func(_ reflect.Type, t *builder) bool { return t.rows == 0 })
	b.builders = slices.DeleteFunc(b.builders, func(t *builder) bool { return t.rows == 0 })
	b.Restore(&Savepoint{})
}

// Records returns a record for each table that has rows. They share the
// batch's memory, so they hold until the next Restore or Reset.
func (b *Batch) Records() []Record { return b.RecordsSince(&Savepoint{}) }

// RecordsSince is Records for the rows that were added since s was saved.
func (b *Batch) RecordsSince(s *Savepoint) []Record {
	var records []Record
	for i, t := range b.builders {
		if first := s.rowsOf(i); t.rows > first {
			records = append(records, Record{t.table, t.record().NewSlice(int64(first), int64(t.rows))})
		}
	}
	return records
}

// Record returns the rows of one table, of which there may be none, on the terms of Records.
func (b *Batch) Record(of *Schema) Record { return b.builder(of.Type).record() }

func (t *builder) record() Record {
	columns := make([]arrow.Array, len(t.buffers))
	for i, column := range t.buffers {
		columns[i] = array.MakeFromData(column.data(t.table.Arrow.Field(i).Type))
	}
	return Record{t.table, array.NewRecordBatch(t.table.Arrow, columns, int64(t.rows))}
}

// RecordOf returns rows as one record.
func RecordOf[T any](rows ...T) Record {
	var b Batch
	for _, row := range rows {
		Append(&b, row)
	}
	return b.Record(Of[T]())
}

// Rows reads a record of T's table back into structs.
func Rows[T any](record Record) iter.Seq[T] {
	return func(yield func(T) bool) {
		var row, zero T
		columns := Of[T]().Columns
		fields := make([]any, len(columns))
		for i := range columns {
			fields[i] = columns[i].Pointer(reflect.ValueOf(&row).Elem())
		}
		for n := range int(record.NumRows()) {
			row = zero
			for i, from := range record.Columns() {
				if from.IsValid(n) {
					columns[i].kind.load(fields[i], from, n)
				}
			}
			if !yield(row) {
				return
			}
		}
	}
}
