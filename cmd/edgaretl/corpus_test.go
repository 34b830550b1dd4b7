package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"edgaretl/internal/testkit"
)

func TestTheRealCorpusLoadsAlikeFromAFolderAndOverHTTP(t *testing.T) {
	t.Parallel()
	mirror := testkit.CorpusMirror(t)
	local := newUser(t, mirror)
	remote, _ := serve(t, mirror)
	for _, u := range []*user{local, remote} {
		u.counts(exitSomeFailed, counters{"failed": 1}, "run", "--from", "1993-01-01") // a 13D/A is not well-formed
	}
	expectSame(t, remote.contents(), local.contents())

	local.expect(fmt.Sprintf(`
		select has_xml, status, count(*) > 0
		from read_csv('%s') as listed left join processed_filings using (accession_number)
		where listed.form similar to '(D|3|4|5)(/A)?' and has_xml = 1
		group by all`, filepath.Join(mirror, "filings.tsv")), "1|parsed|true")
	local.expect("select form from processed_filings where status = 'failed' and error like '%line 15%'", "SCHEDULE 13D/A")
	local.expect("select count(*) from unmapped_values", "0")
	local.counts(exitDone, counters{"downloaded": 0, "snapshots": 0}, "run", "--from", "1993-01-01")
}
