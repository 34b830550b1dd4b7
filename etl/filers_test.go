package etl

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"edgaretl/etl/edgar"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/edgartest"
)

// watchedContext tells when it is checked, as it is before each commit.
type watchedContext struct {
	context.Context
	onCheck func()
}

func (c watchedContext) Err() error {
	c.onCheck()
	return c.Context.Err()
}

func TestARepeatedRunFinishesASubmissionsArchiveThatWasHalfLoaded(t *testing.T) {
	day := table.NewDate(2024, 7, 15)
	root, mirror := t.TempDir(), edgartest.Mirror{RecentRows: 4}
	for n := range 20 {
		mirror.Add(edgartest.Form4(n, day))
	}
	source, err := edgar.NewFolder(root)
	if err := errors.Join(err, mirror.Write(root), mirror.WriteArchives(root)); err != nil {
		t.Fatal(err)
	}
	const ledger = `select
		(select count(*) from submissions_pages), (select sum(hash(filings)) from filings),
		(select sum(hash(filing_parties)) from filing_parties), (select max(value) from warehouse_state where name like 'submissions%')`
	do := func(data string, work func(*Pipeline) error) (rows []string, filers int64) {
		config := Config{Folder: warehouse.Folder(data), Source: source, Counters: &Counters{}, Progress: &Progress{}, Warn: func(err error) { t.Error(err) }}
		if err := Do(t.Context(), config, func(p *Pipeline) error {
			defer func() { rows = warehousetest.Rows(t, p.warehouse, ledger) }()
			return work(p)
		}); err != nil {
			t.Fatal(err)
		}
		return rows, config.Counters.Get(Submissions)
	}
	selection := Selection{From: day, Via: ViaBulk}
	run := func(p *Pipeline) error { return p.Run(t.Context(), selection, Stages{Index: true, Submissions: true}) }
	want, _ := do(t.TempDir(), run)

	data := t.TempDir()
	half, _ := do(data, func(p *Pipeline) error {
		if err := p.Run(t.Context(), selection, Stages{Index: true}); err != nil {
			return err
		}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		afterFilings := watchedContext{ctx, func() {
			if now := p.Progress.Position(); now.Stage == "filings" && now.Done > 0 {
				interrupt()
			}
		}}
		if err := p.loadSubmissionsZip(afterFilings, filepath.Join(root, edgar.SubmissionsArchive.Path), true); !errors.Is(err, context.Canceled) {
			t.Errorf("the load was not interrupted: %v", err)
		}
		return nil
	})
	if got, _ := do(data, run); slices.Equal(half, want) || !slices.Equal(got, want) {
		t.Errorf("got %v after %v, want %v", got, half, want)
	}
	if _, filers := do(data, run); filers != 0 {
		t.Errorf("a third run loaded %d filers", filers)
	}
}
