package normalize

import (
	"cmp"
	"errors"
	"strings"

	"github.com/nyaruka/phonenumbers/v2"
)

var errNotPhone = errors.New("not a phone number")

// Phone returns a number in E.164 form, or "" for junk. Filers seldom write the
// "+", so the number is read as dialled in its place, then as international.
func Phone(filed, place string) (string, error) {
	where, _ := FindPlace(place)
	country := cmp.Or(where.Country, "US")
	if digits := tenDigits(filed); digits != "" && country == "US" {
		return "+1" + digits, nil
	}
	if IsJunk(filed) || strings.Trim(filed, "0-(). ") == "" {
		return "", nil
	}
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

// tenDigits returns the digits of a US number that is written the usual way, as
// nearly all are. The library's patterns would take a tenth of the time of a Form D.
func tenDigits(filed string) string {
	digits := make([]byte, 0, 10)
	for i := range len(filed) {
		if c := filed[i]; isDigit(c) {
			digits = append(digits, c)
		} else if strings.IndexByte("()-. ", c) < 0 {
			return ""
		}
	}
	if len(digits) != 10 || digits[0] < '2' {
		return ""
	}
	return string(digits)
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
