package table

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"strconv"
	"strings"
)

// Parser is a column value that reads itself from filed text. The error is the
// reason alone: the caller records it beside the text.
type Parser interface {
	Parse(text string) error
}

var (
	errNotBoolean    = errors.New("not a boolean")
	errNotIdentifier = errors.New("not a numeric identifier")
)

// JSON is a JSON document.
type JSON string

// ID is an identifier that is never zero, such as a CIK or a hash. Zero is NULL.
type ID int64

// Parse reads decimal digits, with or without leading zeros.
func (id *ID) Parse(text string) error {
	n, err := strconv.ParseUint(text, 10, 63)
	if err != nil || n == 0 {
		return errNotIdentifier
	}
	*id = ID(n)
	return nil
}

// Scan implements sql.Scanner.
func (id *ID) Scan(src any) error {
	var n sql.NullInt64
	err := n.Scan(src)
	*id = ID(n.Int64)
	return err
}

// Value implements driver.Valuer.
func (id ID) Value() (driver.Value, error) {
	return sql.NullInt64{Int64: int64(id), Valid: id != 0}.Value()
}

// Int is a count or a year that may be absent.
type Int struct{ sql.NullInt64 }

// IntOf returns n as a present value.
func IntOf(n int64) Int { return Int{sql.NullInt64{Int64: n, Valid: true}} }

// Parse reads a number that has no fraction other than zeros.
func (n *Int) Parse(text string) error {
	var whole Decimal0
	if err := whole.Parse(text); err != nil {
		return err
	}
	*n = IntOf(int64(whole.Units.LowBits()))
	return nil
}

// Bool is a yes or no that may be absent.
type Bool struct{ sql.NullBool }

// BoolOf returns b as a present value.
func BoolOf(b bool) Bool { return Bool{sql.NullBool{Bool: b, Valid: true}} }

// Parse reads 1/0, true/false, Y/N and yes/no, in any case.
func (b *Bool) Parse(text string) error {
	switch strings.ToLower(text) {
	case "1", "true", "y", "yes":
		*b = BoolOf(true)
	case "0", "false", "n", "no":
		*b = BoolOf(false)
	default:
		return errNotBoolean
	}
	return nil
}
