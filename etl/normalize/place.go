package normalize

import (
	_ "embed"
	"encoding/csv"
	"strings"
	"sync"
)

// Place is one of EDGAR's states and countries. Its codes are not ISO's: CA is California.
type Place struct {
	Code    string
	Name    string
	Country string // ISO 3166-1
	Region  string // ISO 3166-2, for US states and Canadian provinces
}

// The codes and names are those of the SEC's Form D schema.
//
//go:embed places.csv
var placesCSV string

// Places returns all of EDGAR's places.
var Places = sync.OnceValue(func() []Place {
	rows, err := csv.NewReader(strings.NewReader(placesCSV)).ReadAll()
	if err != nil {
		panic(err) // the file is embedded
	}
	var places []Place
	for _, row := range rows[1:] {
		places = append(places, Place{Code: row[0], Name: row[1], Country: row[2], Region: row[3]})
	}
	return places
})

var placesByKey = sync.OnceValue(func() map[string]*Place {
	byKey := map[string]*Place{}
	for _, p := range Places() {
		byKey[p.Code], byKey[p.Name], byKey[p.Region] = &p, &p, &p
	}
	delete(byKey, "")
	return byKey
})

// FindPlace looks up an EDGAR code, a place's name or an ISO region such as US-DE.
func FindPlace(text string) (Place, bool) {
	if p := placesByKey()[strings.ToUpper(strings.TrimSpace(text))]; p != nil {
		return *p, true
	}
	return Place{}, false
}
