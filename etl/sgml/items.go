package sgml

import (
	"strings"

	"edgaretl/etl/table"
)

// items8K are the items of Form 8-K, by how their titles start: EDGAR has
// reworded the endings over the years. The SEC renumbered them on 2004-08-23.
var items8K = []struct{ title, number, numberBefore2004 string }{
	{"entry into a material definitive", "1.01", ""},
	{"termination of a material definitive", "1.02", ""},
	{"bankruptcy or receivership", "1.03", "3"},
	{"mine safety", "1.04", ""},
	{"material cybersecurity", "1.05", ""},
	{"completion of acquisition or disposition", "2.01", ""},
	{"acquisition or disposition of assets", "2.01", "2"},
	{"results of operations", "2.02", "12"},
	{"creation of a direct financial obligation", "2.03", ""},
	{"triggering events", "2.04", ""},
	{"cost associated with exit", "2.05", ""},
	{"costs associated with exit", "2.05", ""},
	{"material impairment", "2.06", ""},
	{"notice of delisting", "3.01", ""},
	{"unregistered sales of equity", "3.02", ""},
	{"material modification", "3.03", ""},
	{"changes in registrant", "4.01", "4"},
	{"non-reliance on previously issued", "4.02", ""},
	{"changes in control", "5.01", "1"},
	{"departure of directors", "5.02", ""},
	{"resignations of registrant", "5.02", "6"},
	{"amendments to articles of incorporation", "5.03", ""},
	{"change in fiscal year", "5.03", "8"},
	{"temporary suspension of trading", "5.04", "11"},
	{"amendments to the registrant", "5.05", "10"},
	{"change in shell company status", "5.06", ""},
	{"submission of matters to a vote", "5.07", ""},
	{"shareholder nominations", "5.08", ""},
	{"shareholder director nominations", "5.08", ""},
	{"abs informational", "6.01", ""},
	{"change of servicer or trustee", "6.02", ""},
	{"change in credit enhancement", "6.03", ""},
	{"failure to make a required distribution", "6.04", ""},
	{"securities act updating", "6.05", ""},
	{"static pool", "6.06", ""},
	{"regulation fd disclosure", "7.01", "9"},
	{"other events", "8.01", "5"},
	{"financial statements", "9.01", "7"},
}

var renumbering = table.NewDate(2004, 8, 23)

// numberItems turns the titles of the public .txt into the numbers of the Feed.
// A title that it does not know stays as it is.
func (h *Header) numberItems() {
	if !strings.HasPrefix(h.Form, "8-K") {
		return
	}
	for i, filed := range h.Items {
		title := strings.ToLower(filed)
		for _, item := range items8K {
			if !strings.HasPrefix(title, item.title) {
				continue
			}
			if h.Items[i] = item.number; h.FilingDate < renumbering && item.numberBefore2004 != "" {
				h.Items[i] = item.numberBefore2004
			}
		}
	}
}
