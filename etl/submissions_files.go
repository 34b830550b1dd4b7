package etl

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"strings"
	"sync"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// submissionsArchiveState is the date of the newest filing in the newest submissions.zip that has loaded to its end.
const submissionsArchiveState = "submissions_archive"

// loadSubmissionsZip loads the SEC's archive of all filers' submissions. One
// that is current has every filing up to its newest, so no filer in it is due for those.
func (p *Pipeline) loadSubmissionsZip(ctx context.Context, path string, isCurrent bool) error {
	archive, err := openZip(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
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
	err := p.readZip(ctx, archive, func(ctx context.Context, name string, body []byte) error {
		if strings.Contains(name[len(archive.Name()):], "-submissions-") {
			return files.addPage(name, body)
		}
		return files.addFiler(ctx, body)
	})
	if err != nil {
		return err
	} else if len(files.filers) == 0 {
		return badFile{errors.New("the archive has no filer's submissions")}
	}
	if err := files.finish(ctx); err != nil {
		return err
	}
	return p.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if isCurrent {
			if err := markChecked(ctx, tx, maps.Keys(files.filers), files.newest); err != nil {
				return err
			}
		}
		before, err := warehouse.State(ctx, tx, submissionsArchiveState)
		if err != nil {
			return err
		}
		return tx.SetState(ctx, submissionsArchiveState, max(before, files.newest.String()))
	})
}

// submissionsFiles loads saved submissions files: any number, in any order, and from many goroutines.
// Filers are committed on the way, and their filings by finish.
type submissionsFiles struct {
	*Pipeline
	isArchive bool // so each page comes with its filer's file

	mu          sync.Mutex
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

func (f *submissionsFiles) addFiler(ctx context.Context, body []byte) error {
	s, err := edgar.ReadSubmissions(body)
	if err != nil {
		return badFile{err}
	}
	cik, last := s.CIK.ID, lastFilingDate(s)
	f.Counters.Add(Submissions, 1)

	f.mu.Lock()
	defer f.mu.Unlock()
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

func (f *submissionsFiles) addPage(path string, body []byte) error {
	cik, name, err := edgar.PageOf(path)
	if err != nil {
		return badFile{err}
	}
	list, err := edgar.ReadFilingList(body)
	if err != nil {
		return badFile{err}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.readPages[name] = true
	return f.addFilings(cik, list, f.isArchive)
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
