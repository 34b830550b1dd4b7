package etl

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// A batch is committed when it is this large or this old. A commit costs tens
// of milliseconds whatever its size, and a kill loses at most the open batch.
const (
	batchBytes = 32 << 20
	batchAge   = time.Minute

	// Documents are held beside the rows that they give, in several batches at once.
	documentBatchBytes = batchBytes / 2
)

// parseWorkers is bounded because commits go one at a time and each worker holds a batch.
func parseWorkers() int { return min(runtime.GOMAXPROCS(0), 4) }

type loadOptions struct {
	parse         bool // in the commit that stores them
	isListed      bool // the documents come from the worklist, so the ledger has their filings
	skipUnchanged bool // leave out those that are stored with the same bytes
}

// loader takes documents from any source into the raw store and the warehouse.
type loader struct {
	*Pipeline
	options loadOptions
	full    chan *documentBatch

	// failure returns why storing has stopped, if it has.
	failure func() error
	// notices returns the hashes of those in the raw store.
	notices func() (map[string]bool, error)

	mu      sync.Mutex
	open    *documentBatch
	deleted map[string]bool // so no batch has a filing after its deletion
}

type documentBatch struct {
	documents map[string]*parquet.Document // by accession: a later copy takes an earlier one's place
	bytes     int
	notices   []*parquet.Document
	parties   []edgar.IndexRow // as headers list them
	// Batches commit in order, so that the newest copy wins across them too.
	previous <-chan struct{}
	done     chan struct{}
}

func newDocumentBatch(previous <-chan struct{}) *documentBatch {
	return &documentBatch{documents: map[string]*parquet.Document{}, previous: previous, done: make(chan struct{})}
}

func (b *documentBatch) isEmpty() bool { return len(b.documents)+len(b.notices)+len(b.parties) == 0 }

func (p *Pipeline) newLoader(ctx context.Context, options loadOptions) (l *loader, err error) {
	start := make(chan struct{})
	close(start)
	l = &loader{Pipeline: p, options: options, full: make(chan *documentBatch), open: newDocumentBatch(start)}
	l.notices = sync.OnceValues(func() (map[string]bool, error) { return p.setOf(ctx, "feed/notice_hashes.sql") })
	l.deleted, err = p.setOf(ctx, "feed/deleted_filings.sql")
	return l, err
}

func (p *Pipeline) setOf(ctx context.Context, query string) (map[string]bool, error) {
	values, err := warehouse.Values[string](ctx, p.warehouse, query, nil)
	set := make(map[string]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set, err
}

// load runs produce, and stores all that it adds even if it then fails or is
// interrupted. If storing fails, the context that produce has is cancelled.
func (p *Pipeline) load(ctx context.Context, options loadOptions, produce func(context.Context, *loader) error) error {
	l, err := p.newLoader(ctx, options)
	if err != nil {
		return err
	}
	storing, fail := context.WithCancelCause(context.WithoutCancel(ctx))
	defer fail(nil)
	l.failure = func() error { return context.Cause(storing) }
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	context.AfterFunc(storing, stop)

	var workers, clock sync.WaitGroup
	for range parseWorkers() {
		workers.Go(func() {
			w := newBatchParser(p)
			for batch := range l.full {
				err := l.store(storing, batch, w)
				if err != nil {
					fail(err)
				}
				close(batch.done)
				if err == nil {
					if err := p.publisher.publishIfDue(ctx); err != nil {
						fail(err)
					}
				}
			}
		})
	}
	clock.Go(func() {
		for tick := time.Tick(batchAge); ; {
			select {
			case <-tick:
				l.handOver()
			case <-ctx.Done():
				return
			}
		}
	})

	err = produce(ctx, l)
	stop()
	clock.Wait()
	l.handOver()
	close(l.full)
	workers.Wait()
	return cmp.Or(l.failure(), err)
}

// add takes a document whose filing, URL and body are set, with the parties to
// list it under if the ledger lacks it. One that the SEC has deleted counts as
// skipped instead. It waits while every worker has a batch.
func (l *loader) add(d *parquet.Document, parties ...edgar.IndexRow) (isTaken bool) {
	d.SHA256, d.Bytes = hashOf(d.Body), int64(len(d.Body))
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open.parties = append(l.open.parties, parties...)
	if l.deleted[d.AccessionNumber] {
		l.Counters.Add(Skipped, 1)
		return false
	}
	d.FetchedAt = now()
	l.open.documents[d.AccessionNumber] = d
	if l.open.bytes += len(d.Body); l.open.bytes >= documentBatchBytes {
		l.handOverLocked()
	}
	return true
}

func (l *loader) isDeleted(accession string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.deleted[accession]
}

// commit returns once all that was added is committed.
func (l *loader) commit() error {
	<-l.handOver()
	return l.failure()
}

// handOver closes the open batch, and returns a channel that is closed once all that was added has been dealt with.
func (l *loader) handOver() <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.handOverLocked()
	return l.open.previous
}

func (l *loader) handOverLocked() {
	if !l.open.isEmpty() {
		l.full <- l.open
		l.open = newDocumentBatch(l.open.done)
	}
}

// store writes a batch's raw files, and then commits them with their rows.
func (l *loader) store(ctx context.Context, batch *documentBatch, parser *batchParser) error {
	if l.options.skipUnchanged {
		<-batch.previous
		if err := l.dropUnchanged(ctx, batch); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil || batch.isEmpty() {
		return err
	}
	if !l.options.isListed {
		if err := l.labelAsListed(ctx, batch); err != nil {
			return err
		}
	}
	documents := slices.SortedFunc(maps.Values(batch.documents), func(a, b *parquet.Document) int {
		return cmp.Or(cmp.Compare(b.FilingDate, a.FilingDate), cmp.Compare(b.AccessionNumber, a.AccessionNumber))
	})
	// Notices first, so that no kill leaves the raw store with a filing and without its deletion.
	noticeFiles, err := l.writeRawFiles(batch.notices, func(string) string { return noticeFamily })
	if err != nil {
		return err
	}
	files, err := l.writeRawFiles(documents, func(form string) string { return forms.FamilyOf(form).Name })
	if err != nil {
		return err
	}
	if l.options.parse {
		for _, d := range documents {
			parser.parse(d)
		}
	}
	<-batch.previous
	return parser.commit(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Stage(ctx, "arrived", ledgerRows(documents)); err != nil {
			return err
		}
		if !l.options.isListed {
			if err := listArrived(ctx, tx, batch.parties); err != nil {
				return err
			}
		}
		if err := addArrived(ctx, tx, slices.Concat(files, noticeFiles)); err != nil {
			return err
		}
		return addNotices(ctx, tx, batch.notices)
	})
}

// labelAsListed gives documents the date and the form that the ledger has for them, as the worklist would.
func (l *loader) labelAsListed(ctx context.Context, batch *documentBatch) error {
	return l.warehouse.Log(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Stage(ctx, "arrived", ledgerRows(slices.Collect(maps.Values(batch.documents)))); err != nil {
			return err
		}
		listed, err := warehouse.Select[edgar.IndexRow](ctx, tx, "store/listed_otherwise.sql", nil)
		for _, row := range listed {
			d := batch.documents[row.AccessionNumber]
			d.FilingDate, d.Form = row.FilingDate, row.Form
		}
		return err
	})
}

func (l *loader) dropUnchanged(ctx context.Context, batch *documentBatch) error {
	return l.warehouse.Log(ctx, func(tx *warehouse.Tx) error {
		if err := tx.Stage(ctx, "arrived", ledgerRows(slices.Collect(maps.Values(batch.documents)))); err != nil {
			return err
		}
		unchanged, err := warehouse.Values[string](ctx, tx, "store/unchanged.sql", nil)
		for _, accession := range unchanged {
			delete(batch.documents, accession)
		}
		l.Counters.Add(Skipped, int64(len(unchanged)))
		return err
	})
}

func (p *Pipeline) writeRawFiles(documents []*parquet.Document, familyOf func(form string) string) (files []schema.RawFile, err error) {
	partitions := map[string][]*parquet.Document{}
	for _, d := range documents {
		partition := parquet.Partition(familyOf(d.Form), d.FilingDate)
		partitions[partition] = append(partitions[partition], d)
	}
	for partition, members := range partitions {
		file, err := p.raw.Write(partition, members)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func ledgerRows(documents []*parquet.Document) table.Record {
	var rows table.Batch
	for _, d := range documents {
		table.Append(&rows, d.Document)
	}
	return rows.Record(table.Of[schema.Document]())
}
