package main

import (
	"testing"

	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
)

// tamper runs statements on the writer's own database.
func (u *user) tamper(statements string) {
	u.Helper()
	w, err := warehouse.Open(u.Context(), warehouse.Folder(u.data))
	if err != nil {
		u.Fatal(err)
	}
	warehousetest.Rows(u, w, statements)
	if err := w.Close(); err != nil {
		u.Fatal(err)
	}
}

func TestAChangedParserReadsItsFormsAgainOffline(t *testing.T) {
	t.Parallel()
	u, server := serve(t, demo)
	u.exits(exitDone, "run", "--from", "2024-01-01", "--form", "D,3,4")
	want := u.contents()
	server.TakeRequests()

	// What an older ownership parser might have left: other columns, other values and other parties.
	u.tamper(`
		update warehouse_state set value = 'older' where name in ('catalog', 'parser:ownership');
		alter table ownership_signatures add column retired varchar;
		update ownership_transactions set shares = 0;
		insert into roles select * replace (7 as person_id) from roles where relation_name like 'ownership:%';
		insert into persons (person_id) values (7)`)
	ownership := len(warehousetest.Rows(t, u.snapshot(), "from ownership_filings"))
	u.counts(exitDone, counters{"parsed": ownership}, "parse", "--form", "D", "--limit", "1")
	if requests := server.TakeRequests(); len(requests) > 0 {
		t.Errorf("asked for %v", requests)
	}
	u.counts(exitDone, counters{"downloaded": 0, "parsed": 0}, "run", "--from", "2024-01-01", "--form", "D,3,4")
	expectSame(t, u.contents(), want)
}
