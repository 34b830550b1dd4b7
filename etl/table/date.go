package table

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"regexp"
	"time"
)

// Date is a calendar day, counted so that 0001-01-01 is 1. Dates compare and
// add as integers. Zero is NULL.
type Date int32

const (
	unixEpoch     Date = 719163
	secondsPerDay      = 24 * 60 * 60
)

var (
	errNotDate = errors.New("not a date")

	// xs:date allows a zone after the day. It does not change the day meant.
	zoneSuffix = regexp.MustCompile(`^(Z|[+-]\d\d:\d\d)$`)

	// EDGAR's schemas put the month first wherever the year is last.
	dateLayouts = []string{time.DateOnly, "20060102", "1/2/2006", "1-2-2006"}
)

// NewDate returns the given day, normalised as time.Date does.
func NewDate(year int, month time.Month, day int) Date {
	return unixEpoch + Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay)
}

// DateOf returns the day of t in t's own zone.
func DateOf(t time.Time) Date { return NewDate(t.Date()) }

// Parse reads 2024-01-31 (with or without a zone), 20240131, 1/31/2024 and 1-31-2024.
func (d *Date) Parse(text string) error {
	if n := len(time.DateOnly); len(text) > n && zoneSuffix.MatchString(text[n:]) {
		text = text[:n]
	}
	for _, layout := range dateLayouts {
		if len(text) < len(layout) { // a failure would cost more than the parse
			continue
		}
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 0 {
			*d = DateOf(t)
			return nil
		}
	}
	return errNotDate
}

// Time returns the day's midnight in UTC.
func (d Date) Time() time.Time {
	return time.Unix(int64(d-unixEpoch)*secondsPerDay, 0).UTC()
}

// String returns the day as YYYY-MM-DD, or "" for NULL.
func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// Scan implements sql.Scanner.
func (d *Date) Scan(src any) error {
	var t sql.NullTime
	err := t.Scan(src)
	if *d = 0; t.Valid {
		*d = DateOf(t.Time)
	}
	return err
}

// Value implements driver.Valuer. The day goes as text, which no time zone can shift.
func (d Date) Value() (driver.Value, error) {
	return sql.NullString{String: d.String(), Valid: d != 0}.Value()
}
