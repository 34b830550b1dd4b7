package normalize

import (
	"cmp"
	"strings"
	"sync"
)

// unknownPlace is EDGAR's own code for a place that it has no other for.
const unknownPlace = "XX"

var codesByISO = sync.OnceValue(func() map[string]string {
	codes := map[string]string{}
	for _, p := range Places() {
		// A territory such as Puerto Rico is both a country and a region of the US.
		if !strings.HasPrefix(p.Region, p.Country+"-") {
			codes[p.Country] = p.Code
		}
		codes[p.Region] = p.Code
	}
	return codes
})

// PlaceOfISO returns the EDGAR code for an ISO 3166 region or country, such as US-DE
// or GB. Outside the US and Canada, a region gives its country's.
func PlaceOfISO(code string) string {
	if code == "" {
		return ""
	}
	country, _, _ := strings.Cut(code, "-")
	return cmp.Or(codesByISO()[code], codesByISO()[country], unknownPlace)
}
