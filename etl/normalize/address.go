package normalize

import "strings"

// Address is a postal address.
type Address struct {
	Street1, Street2, City string
	Place                  string // an EDGAR code, or anything else that FindPlace knows
	PostalCode             string
}

// streetWords are the US Postal Service's abbreviations for the commonest words.
var streetWords = spellings(map[string]string{
	"ST": "STREET", "AVE": "AVENUE, AV", "BLVD": "BOULEVARD", "RD": "ROAD", "DR": "DRIVE", "LN": "LANE", "CT": "COURT",
	"PL": "PLACE", "PLZ": "PLAZA", "SQ": "SQUARE", "PKWY": "PARKWAY", "HWY": "HIGHWAY", "CIR": "CIRCLE", "CTR": "CENTER, CENTRE",
	"STE": "SUITE", "FL": "FLOOR, FLR", "BLDG": "BUILDING", "APT": "APARTMENT", "RM": "ROOM",
	"N": "NORTH", "S": "SOUTH", "E": "EAST", "W": "WEST", "NE": "NORTHEAST", "NW": "NORTHWEST", "SE": "SOUTHEAST", "SW": "SOUTHWEST",
	"1": "ONE", "2": "TWO", "3": "THREE", "1ST": "FIRST", "2ND": "SECOND", "3RD": "THIRD", "4TH": "FOURTH", "5TH": "FIFTH",
	"6TH": "SIXTH", "7TH": "SEVENTH", "8TH": "EIGHTH", "9TH": "NINTH", "10TH": "TENTH",
})

// Normalize returns the address in one spelling. Junk becomes empty.
func (a Address) Normalize() Address {
	n := Address{Street1: Street(a.Street1), Street2: Street(a.Street2), City: foldValue(a.City)}
	if n.Street1 == "" {
		n.Street1, n.Street2 = n.Street2, ""
	}
	place, known := FindPlace(a.Place)
	if n.Place = place.Code; !known {
		n.Place = foldValue(a.Place)
	}
	n.PostalCode = strings.ReplaceAll(foldValue(a.PostalCode), " ", "")
	if place.Country == "US" && len(n.PostalCode) == len("123456789") {
		n.PostalCode = n.PostalCode[:len("12345")]
	}
	if strings.Trim(n.PostalCode, "0") == "" {
		n.PostalCode = ""
	}
	return n
}

// Street returns one line of a street address in one spelling.
func Street(line string) string {
	folded := foldValue(line)
	words, changed := appendWords(make([]string, 0, maxWords), folded), false
	for i, word := range words {
		if short, ok := streetWords[word]; ok && short != word {
			words[i], changed = short, true
		}
	}
	if !changed {
		return folded
	}
	return strings.Join(words, " ")
}

func foldValue(text string) string {
	if IsJunk(text) {
		return ""
	}
	return fold(text)
}
