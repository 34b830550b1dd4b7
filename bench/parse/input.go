package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/internal/edgartest"
	"edgaretl/parquet"
)

// generator makes filings of one form, the same ones each time.
type generator struct {
	form
	layouts []layout
	source  *rand.PCG
	random  *rand.Rand
	filings int
	filers  uint64
}

type layout struct {
	head, tail template
	holdings   []template
}

func newGenerator(f form, seeds [][]byte) *generator {
	g := &generator{form: f, source: rand.NewPCG(1, 2)}
	g.random = rand.New(g.source)
	for _, seed := range seeds {
		head, holdings, tail := f.split(seed)
		l := layout{head: newTemplate(head), tail: newTemplate(tail)}
		for _, holding := range holdings {
			l.holdings = append(l.holdings, newTemplate(holding))
		}
		g.layouts = append(g.layouts, l)
	}
	return g
}

// next returns a filing of a new filer or of an earlier one. Portfolios are log-normal in size.
func (g *generator) next() *parquet.Document {
	return g.filing(int(math.Ceil(g.meanHoldings*math.Exp(g.random.NormFloat64()-0.5))), 0)
}

// filing returns one with at least that many holdings and bytes.
func (g *generator) filing(holdings, bytes int) *parquet.Document {
	const filingsPerDay, securities = 800, 20_000
	filer := g.filers + 1
	if g.filings++; g.filers > 0 && g.random.Float64()*g.filingsEach > 1 {
		filer = 1 + g.random.Uint64N(g.filers)
	}
	g.filers = max(g.filers, filer)
	day := table.NewDate(2025, time.December, 31) - table.Date(g.filings/filingsPerDay)
	l := g.layouts[filer%uint64(len(g.layouts))]
	body := l.head.write(nil, filer, day, g.source)
	for n := 0; n < holdings || len(body) < bytes; n++ {
		security := uint64(securities * math.Pow(g.random.Float64(), 3)) // a few are in most portfolios
		body = l.holdings[security%uint64(len(l.holdings))].write(body, security, day+table.Date(security%9000), g.source)
	}
	body = l.tail.write(body, filer, day, g.source)

	accession := edgartest.Accession(g.filings, day)
	return &parquet.Document{
		Body: body, AccessionNumber: accession, FilingDate: day, Form: g.name, CIK: table.ID(filer), FetchedAt: day.Time(),
		URL: fmt.Sprintf("Archives/edgar/data/%d/%s.txt", filer, accession), SHA256: fmt.Sprintf("%x", sha256.Sum256(body)), Bytes: int64(len(body)),
	}
}

// store makes a data folder as `edgaretl fetch` leaves it, with that many bytes of filings.
func store(ctx context.Context, folder warehouse.Folder, bytes int64, next func() *parquet.Document) (input, error) {
	const fileBytes = 32 << 20
	var ledger table.Batch
	in := input{folder: folder}
	for in.bytes < bytes {
		var documents []*parquet.Document
		for end := min(in.bytes+fileBytes, bytes); in.bytes < end; in.bytes += documents[len(documents)-1].Bytes {
			documents = append(documents, next())
		}
		first := documents[0]
		file, err := parquet.RawStore(folder.Raw()).Write(parquet.Partition(forms.FamilyOf(first.Form).Name, first.FilingDate), documents)
		if err != nil {
			return in, err
		}
		table.Append(&ledger, file)
		for _, d := range documents {
			table.Append(&ledger, d.Document)
		}
		in.filings += len(documents)
	}
	w, err := warehouse.Open(ctx, folder)
	if err != nil {
		return in, err
	}
	return in, errors.Join(w.Write(ctx, func(tx *warehouse.Tx) error { return tx.Append(ctx, ledger.Records()...) }), w.Close())
}
