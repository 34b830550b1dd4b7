package etl

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strconv"
	"sync"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// listing is a filing as an index or a submissions file lists it for one party.
type listing struct {
	edgar.IndexRow
	ListedOn           table.Date
	FileNumber         string
	SubmissionsChecked bool
	schema.FilingDetails
}

func addListings(ctx context.Context, tx *warehouse.Tx, listings table.Record) error {
	if listings.NumRows() == 0 {
		return nil
	}
	if err := tx.Stage(ctx, "listings", listings); err != nil {
		return err
	}
	return tx.Exec(ctx, "ledger/add_listings.sql", nil)
}

const daysInWeek = 7

// indexLoader loads master indexes into the ledger, each at most once in a run.
type indexLoader struct {
	*Pipeline
	force         bool
	readsSamples  bool                        // of a long range, as a dry run does
	readsAhead    bool                        // for a run that will not stop early
	opensWithWeek bool                        // whose filings are then fetched while the first quarter's index loads
	loaded        map[string]schema.IndexFile // by earlier runs
	seen          map[string]bool             // by this one
	newest        []edgar.Index
	listed        map[edgar.Quarter][]edgar.Index
	asked         map[string]func() (*indexCopy, error)
}

func (p *Pipeline) newIndexLoader(ctx context.Context, force bool) (*indexLoader, error) {
	l := &indexLoader{
		Pipeline: p, force: force, asked: map[string]func() (*indexCopy, error){},
		loaded: map[string]schema.IndexFile{}, seen: map[string]bool{}, listed: map[edgar.Quarter][]edgar.Index{},
	}
	files, err := warehouse.Select[schema.IndexFile](ctx, p.warehouse, "ledger/index_files.sql", nil)
	for _, file := range files {
		l.loaded[file.Path] = file
	}
	return l, err
}

// newestDay returns the last day that the source's indexes cover.
func (l *indexLoader) newestDay(ctx context.Context) (day table.Date, err error) {
	if l.newest == nil {
		if l.newest, err = edgar.NewestIndexes(ctx, l.Source); err != nil {
			return 0, err
		}
		if l.newest[0].IsDaily() {
			l.listed[edgar.QuarterOf(l.newest[0].First)] = l.newest
		}
	}
	return l.newest[0].Last, nil
}

// newestWeek returns the first day of the source's newest week, or of its newest quarter if it has no daily indexes.
func (l *indexLoader) newestWeek(ctx context.Context) (table.Date, error) {
	newest, err := l.newestDay(ctx)
	if err != nil {
		return 0, err
	}
	return min(newest-daysInWeek+1, l.newest[0].First), nil
}

func (l *indexLoader) dailies(ctx context.Context, q edgar.Quarter) (indexes []edgar.Index, err error) {
	indexes, isListed := l.listed[q]
	if !isListed {
		indexes, err = edgar.DailyIndexes(ctx, l.Source, q)
		l.listed[q] = indexes
	}
	return indexes, err
}

// isDue reports whether a daily index is worth a request. One takes hours to
// build and then never changes, so it is read until it is a week old.
func (l *indexLoader) isDue(index edgar.Index) bool {
	return l.force || !l.loaded[index.Path].IsSettled
}

// leavesOut keeps a dry run small: once it has read enough, it reads only every so many quarters.
func (l *indexLoader) leavesOut(q edgar.Quarter) bool {
	const enough, every = 16 << 20, 13
	_, received := l.Source.Traffic()
	return l.readsSamples && received > enough && q%every != 0
}

func (l *indexLoader) loadQuarterly(ctx context.Context, q edgar.Quarter) (found bool, err error) {
	for _, index := range edgar.QuarterlyIndexes(q) {
		if err := l.load(ctx, index); !errors.Is(err, edgar.ErrMissing) {
			return err == nil, err
		}
	}
	return false, nil
}

// indexCopy is an index as the source has it now. Its rows are read only if they have changed.
type indexCopy struct {
	file, known schema.IndexFile
	listings    table.Batch
	badRows     []error
}

// askAhead starts to download indexes that are to be loaded, so that no window waits for an answer.
func (l *indexLoader) askAhead(ctx context.Context, indexes ...edgar.Index) {
	for _, index := range indexes {
		if l.readsAhead && !l.seen[index.Path] && l.asked[index.Path] == nil {
			answer := sync.OnceValues(func() (*indexCopy, error) { return l.download(ctx, index) })
			l.asked[index.Path] = answer
			go answer() //nolint:errcheck // load gets the same answer
		}
	}
}

func (l *indexLoader) answer(ctx context.Context, index edgar.Index) (*indexCopy, error) {
	if answer := l.asked[index.Path]; answer != nil {
		delete(l.asked, index.Path)
		return answer()
	}
	return l.download(ctx, index)
}

func (l *indexLoader) download(ctx context.Context, index edgar.Index) (*indexCopy, error) {
	c := &indexCopy{}
	if !l.force {
		c.known = l.loaded[index.Path]
	}
	c.file = c.known
	c.file.Path, c.file.FirstDate, c.file.LastDate = index.Path, index.First, index.Last
	c.file.IsSettled = index.IsDaily() && index.Last <= l.newest[0].Last-daysInWeek
	file, err := l.Source.Get(ctx, edgar.Request{Path: index.Path, ETag: c.known.ETag, Check: func(body []byte) error {
		if c.file.SHA256 = hashOf(body); c.file.SHA256 == c.known.SHA256 {
			return nil
		}
		return c.read(index, body)
	}})
	file.Release()
	if file.Unchanged { // an earlier attempt may have left a bad answer's hash
		c.file.SHA256 = c.known.SHA256
	}
	c.file.ETag = cmp.Or(file.ETag, c.known.ETag)
	return c, err
}

func (c *indexCopy) read(index edgar.Index, body []byte) (err error) {
	c.listings.Reset()
	c.badRows, err = index.Read(body, func(row edgar.IndexRow) {
		listedOn := row.FilingDate
		if index.IsDaily() {
			listedOn = index.First
		}
		table.Append(&c.listings, listing{IndexRow: row, ListedOn: listedOn})
	})
	return err
}

// load merges an index into the ledger, unless that version of it is there.
func (l *indexLoader) load(ctx context.Context, index edgar.Index) error {
	if l.seen[index.Path] {
		return nil
	}
	c, err := l.answer(ctx, index)
	if l.seen[index.Path] = err == nil; err != nil || c.file == c.known {
		return err
	}
	note := func(tx *warehouse.Tx) error {
		if err := tx.Exec(ctx, "ledger/forget_index_file.sql", warehouse.Args{"path": index.Path}); err != nil {
			return err
		}
		return tx.Append(ctx, table.RecordOf(c.file))
	}
	if c.file.SHA256 == c.known.SHA256 {
		return l.warehouse.Log(ctx, note)
	}
	for _, bad := range c.badRows {
		l.Warn(bad)
	}
	listings := c.listings.Record(table.Of[listing]())
	c.file.Rows = listings.NumRows()
	l.Counters.Add(Indexes, 1)
	return l.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if err := addListings(ctx, tx, listings); err != nil {
			return err
		}
		return note(tx)
	})
}

// find loads indexes until the selection's accessions are in the ledger: those
// of its dates, or else those around the year that each accession names.
func (l *indexLoader) find(ctx context.Context, s Selection) error {
	for tried := map[table.Date]bool{}; ; {
		unknown, err := l.unknownAccessions(ctx, s.Accessions)
		next := slices.IndexFunc(unknown, func(accession string) bool { return !tried[likelyDates(accession, s).From] })
		if err != nil || next < 0 {
			return err
		}
		dates := likelyDates(unknown[next], s)
		tried[dates.From] = true
		for _, err := range l.rangeWindows(ctx, dates) {
			if err == nil {
				unknown, err = l.unknownAccessions(ctx, s.Accessions)
			}
			if err != nil || len(unknown) == 0 {
				return err
			}
		}
	}
}

func likelyDates(accession string, s Selection) Selection {
	if s.From != 0 {
		return s
	}
	year, _ := strconv.Atoi(accession[11:13]) // the accession is well formed
	if year += 2000; year >= 2093 {
		year -= 100
	}
	// One accepted on New Year's Eve is dated in January.
	return Selection{From: table.NewDate(year, 1, 1), To: cmp.Or(s.To, table.NewDate(year+1, 1, daysInWeek))}
}

func hashOf(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:])
}
