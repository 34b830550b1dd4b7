package edgar

import (
	"bytes"
	"fmt"
	"strings"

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
