package warehouse

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"unsafe"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/duckdb/duckdb-go/v2/mapping"

	"edgaretl/etl/table"
)

// appendRecord feeds an Arrow batch to DuckDB's appender a column at a time.
// The two lay out their columns almost alike, so this is mostly copying. The
// driver's own appender boxes every value and calls C for every string.
func appendRecord(driverConn any, catalog, name string, record table.Record) error {
	// The driver exports DuckDB's C API, but not the handle that it needs.
	conn := mapping.Connection{Ptr: reflect.ValueOf(driverConn).Elem().FieldByName("conn").FieldByName("Ptr").UnsafePointer()}

	var appender mapping.Appender
	defer mapping.AppenderDestroy(&appender)
	if mapping.AppenderCreateExt(conn, catalog, "main", name, &appender) == mapping.StateError {
		return errors.New(mapping.AppenderError(appender))
	}
	types := make([]mapping.LogicalType, mapping.AppenderColumnCount(appender))
	for i := range types {
		types[i] = mapping.AppenderColumnType(appender, mapping.IdxT(i))
		defer mapping.DestroyLogicalType(&types[i])
	}
	if err := checkTypes(types, record); err != nil {
		return err
	}
	chunk := mapping.CreateDataChunk(types)
	defer mapping.DestroyDataChunk(&chunk)

	var pinned runtime.Pinner
	defer pinned.Unpin()
	for start, rows := 0, int(record.NumRows()); start < rows; start += int(mapping.VectorSize()) {
		end := min(start+int(mapping.VectorSize()), rows)
		mapping.DataChunkReset(chunk)
		for i, column := range record.Columns() {
			vector := mapping.DataChunkGetVector(chunk, mapping.IdxT(i))
			copyValidity(vector, column, start, end)
			copyValues(vector, column, start, end, &pinned)
		}
		mapping.DataChunkSetSize(chunk, mapping.IdxT(end-start))
		if mapping.AppendDataChunk(appender, chunk) == mapping.StateError {
			return errors.New(mapping.AppenderError(appender))
		}
	}
	if mapping.AppenderClose(appender) == mapping.StateError {
		return errors.New(mapping.AppenderError(appender))
	}
	return nil
}

var duckTypes = map[arrow.Type]mapping.Type{
	arrow.BOOL: mapping.TypeBoolean, arrow.INT64: mapping.TypeBigInt, arrow.DATE32: mapping.TypeDate,
	arrow.TIMESTAMP: mapping.TypeTimestampTZ, arrow.DECIMAL128: mapping.TypeDecimal,
	arrow.STRING: mapping.TypeVarchar, arrow.LIST: mapping.TypeList,
}

// checkTypes stands between a table that differs from its struct and writes through the wrong layout.
func checkTypes(types []mapping.LogicalType, record table.Record) error {
	if len(types) != int(record.NumCols()) {
		return fmt.Errorf("the table has %d columns and the rows %d", len(types), record.NumCols())
	}
	for i, field := range record.Schema().Fields() {
		same := mapping.GetTypeId(types[i]) == duckTypes[field.Type.ID()]
		if decimal, ok := field.Type.(*arrow.Decimal128Type); ok && same {
			same = int32(mapping.DecimalWidth(types[i])) == decimal.Precision && int32(mapping.DecimalScale(types[i])) == decimal.Scale
		}
		if !same {
			return fmt.Errorf("column %s is not a %s", field.Name, record.Table.Columns[i].SQLType)
		}
	}
	return nil
}

func copyValidity(to mapping.Vector, from arrow.Array, start, end int) {
	if from.NullN() > 0 {
		mapping.VectorEnsureValidityWritable(to)
		mask := unsafe.Slice((*byte)(mapping.VectorGetValidity(to)), bitutil.BytesForBits(int64(end-start)))
		bitutil.CopyBitmap(from.NullBitmapBytes(), from.Data().Offset()+start, end-start, mask, 0)
	}
}

func copyValues(to mapping.Vector, column arrow.Array, start, end int, pinned *runtime.Pinner) {
	rows := end - start
	if rows == 0 { // the items of lists that are all empty
		return
	}
	switch from := column.(type) {
	case *array.Boolean:
		for i, values := 0, valuesOf[bool](to, rows); i < rows; i++ {
			values[i] = from.Value(start + i)
		}
	case *array.Int64:
		copySlice(to, from.Values()[start:end])
	case *array.Date32:
		copySlice(to, from.Values()[start:end])
	case *array.Timestamp:
		copySlice(to, from.Values()[start:end])
	case *array.Decimal128:
		const widestInt64 = 18
		if from.DataType().(*arrow.Decimal128Type).Precision > widestInt64 {
			copySlice(to, from.Values()[start:end])
			return
		}
		for i, values := 0, valuesOf[uint64](to, rows); i < rows; i++ {
			values[i] = from.Value(start + i).LowBits()
		}
	case *array.String:
		if text := from.ValueBytes(); len(text) > 0 {
			pinned.Pin(&text[0])
		}
		for i, values := 0, valuesOf[duckString](to, rows); i < rows; i++ {
			values[i].set(from.Value(start + i))
		}
	case *array.List:
		offsets := from.Offsets()[from.Data().Offset():][start : end+1]
		for i, entries := 0, valuesOf[[2]uint64](to, rows); i < rows; i++ {
			entries[i] = [2]uint64{uint64(offsets[i] - offsets[0]), uint64(offsets[i+1] - offsets[i])}
		}
		items := mapping.IdxT(offsets[rows] - offsets[0])
		mapping.ListVectorReserve(to, items)
		mapping.ListVectorSetSize(to, items)
		copyValues(mapping.ListVectorGetChild(to), from.ListValues(), int(offsets[0]), int(offsets[rows]), pinned)
	}
}

func valuesOf[T any](vector mapping.Vector, rows int) []T {
	return unsafe.Slice((*T)(mapping.VectorGetData(vector)), rows)
}

func copySlice[T any](to mapping.Vector, from []T) { copy(valuesOf[T](to, len(from)), from) }

// duckString is duckdb_string_t: up to 12 bytes in place, or the first four and a pointer.
type duckString struct {
	length  uint32
	prefix  [4]byte
	pointer uintptr
}

// set points at text, which DuckDB copies when the chunk is appended.
func (s *duckString) set(text string) {
	*s = duckString{length: uint32(len(text))}
	inPlace := (*[12]byte)(unsafe.Pointer(&s.prefix))
	if copy(inPlace[:], text) < len(text) {
		s.pointer = uintptr(unsafe.Pointer(unsafe.StringData(text)))
	}
}
