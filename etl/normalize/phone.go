package normalize

import (
	"cmp"
	"errors"
	"strings"

	"github.com/nyaruka/phonenumbers"
)

var errNotPhone = errors.New("not a phone number")

// Phone returns a number in E.164 form, or "" for junk. Filers seldom write the
// "+", so the number is read as dialled in its place, then as international.
func Phone(filed, place string) (string, error) {
	if IsJunk(filed) || strings.Trim(filed, "0-(). ") == "" {
		return "", nil
	}
	where, _ := FindPlace(place)
	country := cmp.Or(where.Country, "US")
	for _, reading := range []struct{ text, country string }{
		{filed, country},
		{"+" + strings.TrimLeft(filed, "0+( "), ""},
		{filed, "US"},
	} {
		if number, err := phonenumbers.Parse(reading.text, reading.country); err == nil && isDialable(number, reading.country) {
			return phonenumbers.Format(number, phonenumbers.E164), nil
		}
	}
	return "", errNotPhone
}

// isDialable asks only for the right length in the US, where area codes come
// and go and the full test is most of the cost.
func isDialable(number *phonenumbers.PhoneNumber, country string) bool {
	const smallest, largest = 200_000_0000, 999_999_9999
	if country == "US" && number.GetCountryCode() == 1 {
		return smallest <= number.GetNationalNumber() && number.GetNationalNumber() <= largest
	}
	return phonenumbers.IsValidNumber(number)
}
