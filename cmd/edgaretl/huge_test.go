package main

import (
	"fmt"
	"strings"
	"testing"

	"edgaretl/internal/edgartest"
)

// portfolio is an N-PORT whose nth holding has the balance n and the ticker Tn. Its last tag is as given.
func portfolio(n, holdings int, lastTag string) []byte {
	xml := []byte(`<?xml version="1.0"?><edgarSubmission><formData><invstOrSecs>`)
	for i := 1; i <= holdings; i++ {
		xml = fmt.Appendf(xml, `<invstOrSec><title>%s</title><identifiers><ticker value="T%d"/></identifiers><balance>%[2]d</balance><new>x</new></invstOrSec>`,
			strings.Repeat("note ", 400), i)
	}
	xml = append(xml, "</invstOrSecs></formData>"+lastTag...)
	return edgartest.Submission(edgartest.Accession(n, monday), "NPORT-P", monday, string(xml), edgartest.Issuer(n))
}

// The rows of such filings reach the warehouse before it is known whether they are well formed.
func TestHugeFilingsLoadWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	const holdings = 9000 // 19 MB
	files := saved{
		"small.txt":  portfolio(1, 3, "</edgarSubmission>"),
		"whole.txt":  portfolio(2, holdings, "</edgarSubmission>"),
		"broken.txt": portfolio(3, holdings, "</wrong>"),
	}
	u := newUser(t, demo)
	for _, command := range [][]string{{"import", files.folder(t)}, {"parse", "--force"}} {
		u.counts(exitSomeFailed, counters{"parsed": 2, "failed": 1}, command...)
		u.expect(`
			select status,
				(select count(*) from filing_headers h where h.accession_number = p.accession_number),
				(select count(*) from unmapped_values v where v.accession_number = p.accession_number),
				count(position), count(distinct position) filter (position = balance and tickers = ['T' || position])
			from processed_filings p left join nport_holdings using (accession_number)
			group by p.accession_number, status order by p.accession_number`,
			"parsed|1|3|3|3", "parsed|1|9000|9000|9000", "failed|1|0|0|0")
	}
}
