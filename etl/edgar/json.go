package edgar

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/goccy/go-json"

	"edgaretl/etl/table"
)

// decodeJSON is several times as fast as encoding/json, mainly because the strings that it gives share one copy of body.
func decodeJSON(body []byte, into any) error {
	return json.Unmarshal(bytes.TrimPrefix(body, []byte("\uFEFF")), into)
}

// JSONCIK is a CIK, which EDGAR's JSON gives as a number or as a padded string.
type JSONCIK struct{ table.ID }

// UnmarshalJSON implements json.Unmarshaler.
func (c *JSONCIK) UnmarshalJSON(text []byte) error {
	if err := c.Parse(strings.Trim(string(text), `"`)); err != nil {
		return fmt.Errorf("%.30s is not a CIK", text)
	}
	return nil
}

var errNotDay = errors.New("not a date such as 2024-01-31")

// ParseDay reads a date of EDGAR's JSON. No schema says there what 01/02/2024 would mean, so only the one spelling is taken.
func ParseDay(text string) (table.Date, error) {
	if !hasShape(text, "0000-00-00") {
		return 0, errNotDay
	}
	// time.Parse takes several times as long, and submissions.zip has 50 million dates.
	pair := func(at int) int { return 10*int(text[at]-'0') + int(text[at+1]-'0') }
	year, month, dayOfMonth := 100*pair(0)+pair(2), time.Month(pair(5)), pair(8)
	day := table.NewDate(year, month, dayOfMonth)
	if year == 0 || month < time.January || month > time.December || dayOfMonth == 0 || dayOfMonth > 28 && day >= table.NewDate(year, month+1, 1) {
		return 0, errNotDay
	}
	return day, nil
}
