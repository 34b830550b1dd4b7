package etl

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Each commit looks for its accessions in the whole ledger, so they are few and large.
const listingsPerCommit = 750_000

// ledgerSpan is the listings of some quarters, made ready for the ledger.
//
// A new filing whose listings agree leaves nothing to decide, so its rows are
// simply appended. All others go through addListings, which costs several times as much.
type ledgerSpan struct {
	quarters []*spooledQuarter
	size     int

	fresh      table.Batch // rows of filings and filing_parties, in date order
	accessions table.Batch // of those
	toMerge    []byte      // encoded listings
}

type spanAccession struct{ AccessionNumber string }

// enterListings commits a spool's listings oldest first, since the worklist's
// windows are quick only on a ledger that lies in date order.
func (p *Pipeline) enterListings(ctx context.Context, spool *listingSpool) error {
	if spool.err != nil || len(spool.quarters) == 0 {
		return spool.err
	}
	p.Progress.Begin("filings")
	var spans [][]*spooledQuarter
	var size int
	for _, key := range slices.Sorted(maps.Keys(spool.quarters)) {
		q := spool.quarters[key]
		if len(spans) == 0 || size+q.rows > listingsPerCommit {
			spans, size = append(spans, nil), 0
		}
		spans[len(spans)-1], size = append(spans[len(spans)-1], q), size+q.rows
		p.Progress.Expect(int64(q.rows))
	}

	// One span is prepared while the other is committed.
	idle, ready := make(chan *ledgerSpan, 2), make(chan *ledgerSpan, 2)
	idle <- &ledgerSpan{}
	idle <- &ledgerSpan{}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(ready)
		for _, quarters := range spans {
			select {
			case span := <-idle:
				span.quarters = quarters
				if err := span.prepare(spool, nil); err != nil {
					return err
				}
				ready <- span
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
		return nil
	})
	group.Go(func() error {
		const mergeBytes = 24 << 20
		var toMerge []byte
		for span := range ready {
			err := p.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return span.commit(ctx, tx, spool) })
			if toMerge = append(toMerge, span.toMerge...); err == nil && len(toMerge) >= mergeBytes {
				err, toMerge = p.mergeListings(ctx, toMerge), toMerge[:0]
			}
			if err != nil {
				return err
			}
			p.Progress.Advance(int64(span.size))
			idle <- span
		}
		return p.mergeListings(ctx, toMerge)
	})
	return group.Wait()
}

func (p *Pipeline) mergeListings(ctx context.Context, encoded []byte) error {
	const memory = 768 << 20
	if len(encoded) == 0 {
		return nil
	}
	listings := table.RecordOf(appendListings(nil, encoded)...)
	return p.warehouse.WithMemory(ctx, memory, func() error {
		return p.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return addListings(ctx, tx, listings) })
	})
}

func (s *ledgerSpan) commit(ctx context.Context, tx *warehouse.Tx, spool *listingSpool) error {
	if err := tx.Stage(ctx, "span_accessions", s.accessions.Record(table.Of[spanAccession]())); err != nil {
		return err
	}
	known, err := warehouse.Values[string](ctx, tx, "ledger/known_accessions.sql", nil)
	if err == nil && len(known) > 0 {
		err = s.prepare(spool, known)
	}
	if err != nil {
		return err
	}
	return tx.Append(ctx, s.fresh.Records()...)
}

func (s *ledgerSpan) prepare(spool *listingSpool, known []string) (err error) {
	s.fresh.Reset()
	s.accessions.Reset()
	s.toMerge, s.size = s.toMerge[:0], 0
	var largest int
	for _, q := range s.quarters {
		s.size, largest = s.size+q.rows, max(largest, q.rows)
	}
	isKnown := make(map[int64]bool, s.size)
	for _, accession := range known {
		isKnown[accessionDigits(accession)] = true
	}

	type place struct {
		accession int64
		day       table.Date
		row       int32
	}
	rows, order := make([]listing, 0, largest), make([]place, 0, largest)
	var filing []*listing
	for _, q := range s.quarters {
		if rows, err = spool.read(q, rows[:0]); err != nil {
			return err
		}
		order = order[:0]
		for i := range rows {
			order = append(order, place{accessionDigits(rows[i].AccessionNumber), rows[i].FilingDate, int32(i)})
		}
		slices.SortFunc(order, func(a, b place) int {
			if a.day != b.day {
				return int(a.day - b.day)
			}
			return cmp.Compare(a.accession, b.accession)
		})
		for i, at := range order {
			if filing = append(filing, &rows[at.row]); i+1 == len(order) || order[i+1].accession != at.accession || order[i+1].day != at.day {
				s.add(filing, isKnown[at.accession])
				filing, isKnown[at.accession] = filing[:0], true
			}
		}
	}
	return nil
}

// add takes the listings of one filing. A new one whose listings differ gets its place in the order now, and its values from the merge.
func (s *ledgerSpan) add(listings []*listing, isKnown bool) {
	needsMerge := isKnown
	if first := listings[0]; !isKnown {
		table.Append(&s.accessions, spanAccession{first.AccessionNumber})
		table.Append(&s.fresh, schema.Filing{
			AccessionNumber: first.AccessionNumber, FilingDate: first.FilingDate, Form: first.Form, FilingDetails: first.FilingDetails,
		})
		slices.SortFunc(listings, func(a, b *listing) int { return cmp.Compare(a.CIK, b.CIK) })
		for i, l := range listings {
			isRepeat := i > 0 && l.CIK == listings[i-1].CIK
			if needsMerge = needsMerge || isRepeat || l.Form != first.Form || l.FilingDetails != first.FilingDetails; !isRepeat {
				table.Append(&s.fresh, schema.FilingParty{
					AccessionNumber: l.AccessionNumber, FilingDate: l.FilingDate, CIK: l.CIK, Form: l.Form,
					FileNumber: l.FileNumber, SubmissionsChecked: l.SubmissionsChecked,
				})
			}
		}
	}
	for i := 0; needsMerge && i < len(listings); i++ {
		s.toMerge = listings[i].appendTo(s.toMerge)
	}
}

// accessionDigits returns an accession number as the integer that its 18 digits make.
func accessionDigits(accession string) (n int64) {
	for _, digit := range []byte(accession) {
		if digit != '-' {
			n = 10*n + int64(digit-'0')
		}
	}
	return n
}
