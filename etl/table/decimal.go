package table

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"github.com/apache/arrow-go/v18/arrow/decimal128"
)

// The decimal column types are named for their places after the point. Those
// with a fraction are 38 digits wide because DuckDB multiplies narrower ones in
// 18 digits, where shares times price overflows at ten billion.

// Decimal0 is a whole number of up to 18 digits.
type Decimal0 = Decimal[places0]

// Decimal2 has two places.
type Decimal2 = Decimal[places2]

// Decimal6 has six places.
type Decimal6 = Decimal[places6]

// Decimal12 has twelve places.
type Decimal12 = Decimal[places12]

// Decimal24 has twenty-four places, for ratios that are filed unrounded.
type Decimal24 = Decimal[places24]

type (
	places0  struct{}
	places2  struct{}
	places6  struct{}
	places12 struct{}
	places24 struct{}

	width interface {
		digits() (precision, scale int32)
	}
)

func (places0) digits() (precision, scale int32)  { return 18, 0 }
func (places2) digits() (precision, scale int32)  { return 38, 2 }
func (places6) digits() (precision, scale int32)  { return 38, 6 }
func (places12) digits() (precision, scale int32) { return 38, 12 }
func (places24) digits() (precision, scale int32) { return 38, 24 }

var errNotNumber = errors.New("not a number")

// Decimal is an exact number that fits its column: DuckDB's appender checks
// neither scale nor range, so the type does.
type Decimal[W width] struct {
	Units decimal128.Num // the number times ten to the scale
	Valid bool
}

// Parse reads an optional sign, digits with an optional point, and an optional
// exponent. It never rounds: a number that does not fit is an error.
func (d *Decimal[W]) Parse(text string) error {
	var w W
	precision, scale := w.digits()
	units, err := parseUnits(text, int(precision), int(scale))
	if err == nil {
		*d = Decimal[W]{Units: units, Valid: true}
	}
	return err
}

// String returns the number with all its places, or "" for NULL.
func (d Decimal[W]) String() string {
	if !d.Valid {
		return ""
	}
	var w W
	_, scale := w.digits()
	return d.Units.ToString(scale)
}

// Sum adds whole numbers, in 128 bits.
type Sum struct{ units decimal128.Num }

// Add adds d. NULL adds nothing.
func (s *Sum) Add(d Decimal0) { s.units = s.units.Add(d.Units) }

// Total returns the sum, or NULL if it is too long for its column.
func (s *Sum) Total() Decimal0 {
	if precision, _ := (places0{}).digits(); !s.units.FitsInPrecision(precision) {
		return Decimal0{}
	}
	return Decimal0{Units: s.units, Valid: true}
}

func parseUnits(text string, precision, scale int) (decimal128.Num, error) {
	negative := strings.HasPrefix(text, "-")
	if negative || strings.HasPrefix(text, "+") {
		text = text[1:]
	}
	whole, text := cutDigits(text)
	var fraction string
	if strings.HasPrefix(text, ".") {
		fraction, text = cutDigits(text[1:])
	}
	exponent, ok := parseExponent(text)
	if !ok || whole == "" && fraction == "" {
		return decimal128.Num{}, errNotNumber
	}

	// Without the zeros at either end, the number is whole+fraction followed by `zeros` zeros.
	fraction = strings.TrimRight(fraction, "0")
	zeros := scale + exponent - len(fraction)
	if fraction == "" {
		trimmed := strings.TrimRight(whole, "0")
		zeros += len(whole) - len(trimmed)
		whole = trimmed
	}
	if whole = strings.TrimLeft(whole, "0"); whole == "" {
		fraction = strings.TrimLeft(fraction, "0")
	}
	switch significant := len(whole) + len(fraction); {
	case significant == 0:
		return decimal128.Num{}, nil
	case zeros < 0:
		return decimal128.Num{}, fmt.Errorf("more than %d decimal places", scale)
	case significant+zeros > precision:
		return decimal128.Num{}, fmt.Errorf("more than %d digits before the point", precision-scale)
	}

	units := pushDigits(pushDigits(decimal128.Num{}, whole), fraction)
	units = pushDigits(units, allZeros[:zeros])
	if negative {
		units = units.Negate()
	}
	return units, nil
}

const allZeros = "00000000000000000000000000000000000000"

func cutDigits(text string) (digits, rest string) {
	n := 0
	for n < len(text) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return text[:n], text[n:]
}

func parseExponent(text string) (exponent int, ok bool) {
	if text == "" {
		return 0, true
	}
	n, err := strconv.ParseInt(text[1:], 10, 16)
	return int(n), err == nil && (text[0] == 'e' || text[0] == 'E')
}

// pushDigits writes digits at the right of n. The caller has checked that they fit.
func pushDigits(n decimal128.Num, digits string) decimal128.Num {
	high, low := uint64(n.HighBits()), n.LowBits()
	for i := range len(digits) {
		overflow, product := bits.Mul64(low, 10)
		var carry uint64
		low, carry = bits.Add64(product, uint64(digits[i]-'0'), 0)
		high = high*10 + overflow + carry
	}
	return decimal128.New(int64(high), low)
}
