package table

import (
	"fmt"
	"reflect"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/decimal128"
)

// kind is how one Go type goes into DuckDB and in and out of Arrow.
// Its functions take a pointer to a field of that type.
type kind struct {
	sql       string
	arrow     arrow.DataType
	newBuffer func(field any) buffer
	load      func(field any, from arrow.Array, row int)
}

var kinds = map[reflect.Type]kind{
	reflect.TypeFor[string]():   textKind("VARCHAR", func(s *string) *string { return s }),
	reflect.TypeFor[JSON]():     textKind("JSON", func(j *JSON) *string { return (*string)(j) }),
	reflect.TypeFor[[]string](): listKind(),

	reflect.TypeFor[bool](): boolKind(
		func(b *bool) (bool, bool) { return *b, true },
		func(b bool) bool { return b }),
	reflect.TypeFor[Bool](): boolKind(
		func(b *Bool) (bool, bool) { return b.Bool, b.Valid },
		BoolOf),

	reflect.TypeFor[int64](): fixedKind("BIGINT", arrow.PrimitiveTypes.Int64,
		func(n *int64) (int64, bool) { return *n, true },
		func(n int64) int64 { return n }),
	reflect.TypeFor[Int](): fixedKind("BIGINT", arrow.PrimitiveTypes.Int64,
		func(n *Int) (int64, bool) { return n.Int64, n.Valid },
		IntOf),
	reflect.TypeFor[ID](): fixedKind("BIGINT", arrow.PrimitiveTypes.Int64,
		func(id *ID) (int64, bool) { return int64(*id), *id != 0 },
		func(n int64) ID { return ID(n) }),

	reflect.TypeFor[Date](): fixedKind("DATE", arrow.FixedWidthTypes.Date32,
		func(d *Date) (int32, bool) { return int32(*d - unixEpoch), *d != 0 },
		func(days int32) Date { return unixEpoch + Date(days) }),
	reflect.TypeFor[time.Time](): fixedKind("TIMESTAMP WITH TIME ZONE", arrow.FixedWidthTypes.Timestamp_us,
		func(t *time.Time) (int64, bool) { return t.UnixMicro(), !t.IsZero() },
		func(micros int64) time.Time { return time.UnixMicro(micros).UTC() }),

	reflect.TypeFor[Decimal0]():  decimalKind[places0](),
	reflect.TypeFor[Decimal2]():  decimalKind[places2](),
	reflect.TypeFor[Decimal6]():  decimalKind[places6](),
	reflect.TypeFor[Decimal12](): decimalKind[places12](),
	reflect.TypeFor[Decimal24](): decimalKind[places24](),
}

func fixedKind[F any, V arrow.FixedWidthType](sql string, t arrow.DataType, encode func(*F) (V, bool), decode func(V) F) kind {
	return kind{
		sql:   sql,
		arrow: t,
		newBuffer: func(field any) buffer {
			return &fixedBuffer[F, V]{field: field.(*F), encode: encode, bytes: arrow.GetBytes[V]}
		},
		load: func(field any, from arrow.Array, row int) {
			*field.(*F) = decode(arrow.GetValues[V](from.Data(), 1)[row])
		},
	}
}

func decimalKind[W width]() kind {
	var w W
	precision, scale := w.digits()
	return fixedKind(fmt.Sprintf("DECIMAL(%d,%d)", precision, scale), &arrow.Decimal128Type{Precision: precision, Scale: scale},
		func(d *Decimal[W]) (decimal128.Num, bool) { return d.Units, d.Valid },
		func(units decimal128.Num) Decimal[W] { return Decimal[W]{Units: units, Valid: true} })
}

func boolKind[F any](encode func(*F) (bool, bool), decode func(bool) F) kind {
	return kind{
		sql:   "BOOLEAN",
		arrow: arrow.FixedWidthTypes.Boolean,
		newBuffer: func(field any) buffer {
			return &fixedBuffer[F, bool]{field: field.(*F), encode: encode, bytes: packBits}
		},
		load: func(field any, from arrow.Array, row int) {
			*field.(*F) = decode(from.(*array.Boolean).Value(row))
		},
	}
}

func textKind[F any](sql string, text func(*F) *string) kind {
	return kind{
		sql:       sql,
		arrow:     arrow.BinaryTypes.String,
		newBuffer: func(field any) buffer { return &textBuffer{field: text(field.(*F))} },
		load: func(field any, from arrow.Array, row int) {
			*text(field.(*F)) = from.(*array.String).Value(row)
		},
	}
}

func listKind() kind {
	return kind{
		sql:       "VARCHAR[]",
		arrow:     arrow.ListOf(arrow.BinaryTypes.String),
		newBuffer: func(field any) buffer { return &listBuffer{field: field.(*[]string)} },
		load: func(field any, from arrow.Array, row int) {
			list, items := from.(*array.List), field.(*[]string)
			start, end := list.ValueOffsets(row)
			for i := start; i < end; i++ {
				*items = append(*items, list.ListValues().(*array.String).Value(int(i)))
			}
		},
	}
}
