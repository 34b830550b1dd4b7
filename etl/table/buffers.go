package table

import (
	"strings"
	"unicode/utf8"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/bitutil"
	"github.com/apache/arrow-go/v18/arrow/memory"
)

// buffer collects one column in Arrow's layout. Arrow's own builders cannot
// take rows back, which a filing that fails half way needs.
type buffer interface {
	// push appends the present value of the buffer's field and returns its size in bytes.
	push() int
	truncate(rows int)
	// data shares the buffer's memory.
	data(t arrow.DataType) arrow.ArrayData
}

type fixedBuffer[F, V any] struct {
	field  *F
	encode func(*F) (V, bool)
	bytes  func([]V) []byte
	values []V
	valid  []bool
}

// nominalSize is what a value counts towards a batch's size, apart from its text.
const nominalSize = 8

func (b *fixedBuffer[F, V]) push() int {
	value, valid := b.encode(b.field)
	b.values, b.valid = append(b.values, value), append(b.valid, valid)
	return nominalSize
}

func (b *fixedBuffer[F, V]) truncate(rows int) {
	b.values, b.valid = b.values[:rows], b.valid[:rows]
}

func (b *fixedBuffer[F, V]) data(t arrow.DataType) arrow.ArrayData {
	return newData(t, len(b.values), nil, packBits(b.valid), b.bytes(b.values))
}

// spans are the offsets of values of varying length. An empty value is NULL.
type spans struct{ offsets []int32 }

func (s *spans) end(offset int) {
	if len(s.offsets) == 0 {
		s.offsets = append(s.offsets, 0)
	}
	s.offsets = append(s.offsets, int32(offset))
}

func (s *spans) rows() int { return max(len(s.offsets)-1, 0) }

// keep drops the spans after the first rows, and returns where those end.
func (s *spans) keep(rows int) int {
	if rows == 0 {
		s.offsets = s.offsets[:0]
		return 0
	}
	s.offsets = s.offsets[:rows+1]
	return int(s.offsets[rows])
}

func (s *spans) validity() []byte {
	bitmap := make([]byte, bitutil.BytesForBits(int64(s.rows())))
	for row := range s.rows() {
		if s.offsets[row+1] > s.offsets[row] {
			bitutil.SetBit(bitmap, row)
		}
	}
	return bitmap
}

type textBuffer struct {
	field *string
	spans
	text []byte
}

func (b *textBuffer) push() int { return b.pushText(*b.field) }

func (b *textBuffer) pushText(text string) int {
	if text != "" {
		// Arrow and DuckDB both take valid UTF-8 on trust.
		if !utf8.ValidString(text) {
			text = strings.ToValidUTF8(text, string(utf8.RuneError))
		}
		b.text = append(b.text, text...)
	}
	b.end(len(b.text))
	return nominalSize + len(text)
}

func (b *textBuffer) truncate(rows int) { b.text = b.text[:b.keep(rows)] }

func (b *textBuffer) data(t arrow.DataType) arrow.ArrayData {
	return newData(t, b.rows(), nil, b.validity(), arrow.GetBytes(b.offsets), b.text)
}

type listBuffer struct {
	field *[]string
	spans
	items textBuffer
}

func (b *listBuffer) push() int {
	size := nominalSize
	for _, item := range *b.field {
		size += b.items.pushText(item)
	}
	b.end(b.items.rows())
	return size
}

func (b *listBuffer) truncate(rows int) { b.items.truncate(b.keep(rows)) }

func (b *listBuffer) data(t arrow.DataType) arrow.ArrayData {
	items := []arrow.ArrayData{b.items.data(arrow.BinaryTypes.String)}
	return newData(t, b.rows(), items, b.validity(), arrow.GetBytes(b.offsets))
}

func newData(t arrow.DataType, rows int, children []arrow.ArrayData, parts ...[]byte) arrow.ArrayData {
	buffers := make([]*memory.Buffer, len(parts))
	for i, part := range parts {
		buffers[i] = memory.NewBufferBytes(part)
	}
	return array.NewData(t, rows, buffers, children, array.UnknownNullCount, 0)
}

func packBits(flags []bool) []byte {
	bitmap := make([]byte, bitutil.BytesForBits(int64(len(flags))))
	for i, flag := range flags {
		var bit byte // so that no branch depends on the data
		if flag {
			bit = 1
		}
		bitmap[i/8] |= bit << (i % 8)
	}
	return bitmap
}
