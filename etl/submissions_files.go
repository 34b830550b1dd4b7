package etl

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"runtime/debug"
	"strings"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

const (
	// submissionsArchiveState is the date of the newest filing in the newest submissions.zip that has loaded to its end.
	submissionsArchiveState = "submissions_archive"
	// submissionsPendingState is set while the source's archive enters the ledger. That takes
	// many commits and the first already leave filers not due, so nothing else shows what is left.
	submissionsPendingState = "submissions_archive_pending"
)

// loadSubmissionsZip loads the SEC's archive of all filers' submissions. One
// that is current has every filing up to its newest, so no filer in it is due for those.
func (p *Pipeline) loadSubmissionsZip(ctx context.Context, file string, isCurrent bool) error {
	archive, err := openZip(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	defer archive.Close()
	return p.loadSubmissionsArchive(ctx, archive, isCurrent)
}

func (p *Pipeline) loadSubmissionsArchive(ctx context.Context, archive *zipArchive, isCurrent bool) error {
	files := p.newSubmissionsFiles()
	defer files.spool.close()
	files.isArchive = true
	p.Progress.Begin("filers")
	archive.keep(func(name string) bool { return strings.HasSuffix(name, ".json") })
	p.Progress.Expect(int64(len(archive.members)))
	err := p.readFiles(ctx, archive.files, func(f savedFile) step {
		body, err := f.read()
		if err != nil {
			return failing(err)
		} else if strings.Contains(path.Base(f.name), "-submissions-") {
			return files.decodePage(f.name, body)
		}
		return files.decodeFiler(body)
	})
	if err != nil {
		return err
	} else if len(files.filers) == 0 {
		return badFile{errors.New("the archive has no filer's submissions")}
	}
	if !isCurrent { // repeating an import reads all of it again
		return files.finishArchive(ctx, false)
	}
	setPending := func(value string) error {
		return p.warehouse.Log(ctx, func(tx *warehouse.Tx) error { return tx.SetState(ctx, submissionsPendingState, value) })
	}
	if err := setPending("true"); err != nil {
		return err
	}
	if err := files.finishArchive(ctx, true); err != nil {
		return err
	}
	return setPending("")
}

func (f *submissionsFiles) finishArchive(ctx context.Context, isCurrent bool) error {
	if err := f.finish(ctx); err != nil {
		return err
	}
	return f.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if isCurrent {
			if err := markChecked(ctx, tx, maps.Keys(f.filers), f.newest); err != nil {
				return err
			}
		}
		before, err := warehouse.State(ctx, tx, submissionsArchiveState)
		if err != nil {
			return err
		}
		return tx.SetState(ctx, submissionsArchiveState, max(before, f.newest.String()))
	})
}

// submissionsFiles loads saved submissions files: any number, in any order.
// Filers are committed on the way, and their filings by finish.
type submissionsFiles struct {
	*Pipeline
	isArchive bool // so each page comes with its filer's file

	batch       *submissionsBatch
	inBatch     map[table.ID]bool
	spool       *listingSpool
	filers      map[table.ID]table.Date // with the last filing date of each
	listedPages []schema.SubmissionsPage
	readPages   map[string]bool
	newest      table.Date
}

func (p *Pipeline) newSubmissionsFiles() *submissionsFiles {
	return &submissionsFiles{
		Pipeline: p, batch: newSubmissionsBatch(), inBatch: map[table.ID]bool{}, spool: newListingSpool(p.Folder.State()),
		filers: map[table.ID]table.Date{}, readPages: map[string]bool{},
	}
}

func (f *submissionsFiles) decodeFiler(body []byte) step {
	s, err := edgar.ReadSubmissions(body)
	if err != nil {
		return failing(err)
	}
	return func(ctx context.Context) error { return f.addFiler(ctx, s) }
}

func (f *submissionsFiles) addFiler(ctx context.Context, s *edgar.Submissions) error {
	cik, last := s.CIK.ID, lastFilingDate(s)
	f.Counters.Add(Submissions, 1)
	if last >= f.filers[cik] {
		if f.inBatch[cik] || f.batch.rows.Bytes() >= batchBytes {
			if err := f.commitFilers(ctx); err != nil {
				return err
			}
		}
		f.batch.addEntity(s)
		f.filers[cik], f.inBatch[cik] = last, true
	}
	for _, listed := range s.Filings.Files {
		f.listedPages = append(f.listedPages, pageRow(cik, listed))
	}
	// One mistyped date must not vouch for days to come.
	f.newest = max(f.newest, min(last, table.DateOf(f.startedAt)))
	return f.addFilings(cik, &s.Filings.Recent, true)
}

func (f *submissionsFiles) decodePage(savedAs string, body []byte) step {
	cik, name, err := edgar.PageOf(savedAs)
	if err != nil {
		return failing(err)
	}
	list, err := edgar.ReadFilingList(body)
	if err != nil {
		return failing(err)
	}
	return func(context.Context) error {
		f.readPages[name] = true
		return f.addFilings(cik, list, f.isArchive)
	}
}

func (f *submissionsFiles) addFilings(cik table.ID, list *edgar.FilingList, isChecked bool) error {
	for _, bad := range eachListing(cik, list, isChecked, f.spool.add) {
		f.Counters.Add(Failed, 1)
		f.Warn(bad)
	}
	return f.spool.err
}

func (f *submissionsFiles) commitFilers(ctx context.Context) error {
	full := f.batch
	f.batch = newSubmissionsBatch()
	clear(f.inBatch)
	return full.commit(ctx, f.warehouse)
}

// finish commits the filings and only then the pages, whose rows say that they need no fetching.
// It leaves in f.filers those that came with all their pages.
func (f *submissionsFiles) finish(ctx context.Context) error {
	if err := f.commitFilers(ctx); err != nil {
		return err
	}
	debug.FreeOSMemory() // DuckDB needs next what reading has used
	if err := f.enterListings(ctx, f.spool); err != nil {
		return err
	}
	for _, page := range f.listedPages {
		if !f.readPages[page.FileName] {
			delete(f.filers, page.CIK)
		} else if f.isArchive { // loose files may be of different days, and a page changes under its name
			f.batch.addPage(page)
		}
	}
	return f.commitFilers(ctx)
}
