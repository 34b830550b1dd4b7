// Package xmlbind reads XML into table rows in one streaming pass, and accounts
// for every value: it fills a column, or is reported as rejected or unmapped.
//
// Struct tags say where values come from. Paths are relative to the enclosing
// struct's element and ignore namespaces.
//
//	_      struct{}   `from:"edgarSubmission"`        the root element of a document
//	Name   string     `from:"issuer/name"`            an element's text
//	ISIN   string     `from:"isin/@value"`            an attribute
//	Text   string     `from:"."`                      the struct's own element
//	CIK    table.ID   `from:"issuerCik|issuerCIK"`    alternatives
//	States []string   `from:"states/state"`           an element that repeats
//	Open   bool       `from:"total" when:"Indefinite"` true for that word, which then goes nowhere else
//	NA     []string   `when:"N/A"`                    the row's number, date and boolean columns filed as that word
//	Terms  table.JSON `from:"derivativeInfo"`         a whole section
//	Mail   Address    `from:"mailingAddress"`         a group of columns
//	Lines  Rows[Line] `from:"table/line"`             a row of another table for each element
//	Notes  Rows[Note] `from:"**/footnoteId"`          the same, under any element that this struct maps
//
// A row is handed over at its end tag and its struct is then used again, so
// memory does not grow with the document.
package xmlbind
