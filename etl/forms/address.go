package forms

import "edgaretl/etl/normalize"

// Address is the group of columns for an address, as most of EDGAR's schemas spell it.
type Address struct {
	Street1            string `from:"street1" doc:"First street line."`
	Street2            string `from:"street2" doc:"Second street line."`
	City               string `from:"city" doc:"City."`
	StateOrCountry     string `from:"stateOrCountry" doc:"EDGAR place code."`
	StateOrCountryName string `from:"stateOrCountryDescription" doc:"The name of that place."`
	PostalCode         string `from:"zipCode" doc:"Postal code."`
}

func (a *Address) filed() normalize.Address {
	return normalize.Address{Street1: a.Street1, Street2: a.Street2, City: a.City, Place: a.StateOrCountry, PostalCode: a.PostalCode}
}
