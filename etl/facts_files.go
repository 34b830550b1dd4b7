package etl

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// The counters of commands that load company facts.
const (
	Companies     Counter = "companies" // whose facts were loaded
	Facts         Counter = "facts"
	RejectedFacts Counter = "rejected_facts" // values in rejected_facts
	WithoutFacts  Counter = "without_facts"  // companies that have none
)

// loadFactsZip loads the SEC's archive of company facts: only the given companies, if there are any.
func (p *Pipeline) loadFactsZip(ctx context.Context, path string, only []table.ID) error {
	files, err := p.newFactsFiles(ctx)
	if err != nil {
		return err
	}
	return errors.Join(files.addZip(ctx, path, only), files.flush(ctx))
}

// factsFiles loads companies' files of facts from many goroutines. Each takes the place of the company's last.
type factsFiles struct {
	*Pipeline
	force bool

	committing sync.Mutex // keeps batches in order
	mu         sync.Mutex
	loaded     map[table.ID]schema.FactsFile
	hashes     map[string]table.ID // of the files that are or were loaded
	concepts   map[[2]string]bool
	batch      *factsBatch
}

type factsBatch struct {
	rows     table.Batch
	ciks     map[table.ID]bool
	replaced []table.ID
}

func (p *Pipeline) newFactsFiles(ctx context.Context) (*factsFiles, error) {
	f := &factsFiles{
		Pipeline: p, loaded: map[table.ID]schema.FactsFile{}, hashes: map[string]table.ID{}, concepts: map[[2]string]bool{},
		batch: &factsBatch{ciks: map[table.ID]bool{}},
	}
	loaded, err := warehouse.Select[schema.FactsFile](ctx, p.warehouse, "facts/files.sql", nil)
	for _, file := range loaded {
		f.loaded[file.CIK], f.hashes[file.SHA256] = file, file.CIK
	}
	return f, err
}

func (f *factsFiles) addZip(ctx context.Context, file string, only []table.ID) error {
	archive, err := openZip(file)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	defer archive.Close()
	wanted := map[string]bool{}
	for _, cik := range only {
		wanted[edgar.FactsName(cik)] = true
	}
	archive.keep(func(name string) bool { return wanted[path.Base(name)] || len(only) == 0 && path.Ext(name) == ".json" })
	f.Progress.Begin("facts")
	return f.readZip(ctx, archive, func(ctx context.Context, _ string, body []byte) error { return f.addFile(ctx, body) })
}

// addFile decodes only a file that it does not know.
func (f *factsFiles) addFile(ctx context.Context, body []byte) error {
	hash := hashOf(body)
	f.mu.Lock()
	isKnown := f.hashes[hash] != 0 && !f.force
	f.mu.Unlock()
	if isKnown {
		f.Counters.Add(Skipped, 1)
		return nil
	}
	facts, err := edgar.ReadFacts(body)
	if errors.Is(err, edgar.ErrNoFacts) {
		f.Counters.Add(WithoutFacts, 1)
		return nil
	} else if err != nil {
		return badFile{err}
	}
	return f.add(ctx, facts, hash)
}

func (f *factsFiles) add(ctx context.Context, facts *edgar.CompanyFacts, hash string) error {
	file := describeFacts(facts, hash)
	f.mu.Lock()
	for f.batch.ciks[file.CIK] || f.batch.rows.Bytes() >= 2*batchBytes {
		f.mu.Unlock()
		if err := errors.Join(f.flush(ctx), f.publisher.publishIfDue(ctx)); err != nil {
			return err
		}
		f.mu.Lock()
	}
	defer f.mu.Unlock()
	old, isLoaded := f.loaded[file.CIK]
	if isLoaded && !f.force && (old.SHA256 == hash || old.LastFilingDate > file.LastFilingDate) {
		f.Counters.Add(Skipped, 1)
		return nil
	} else if isLoaded {
		f.batch.replaced = append(f.batch.replaced, file.CIK)
	}
	f.loaded[file.CIK], f.hashes[hash], f.batch.ciks[file.CIK] = file, file.CIK, true
	table.Append(&f.batch.rows, file)
	f.addRows(facts)
	f.Counters.Add(Companies, 1)
	f.Counters.Add(Facts, file.Facts)
	return nil
}

func describeFacts(facts *edgar.CompanyFacts, hash string) schema.FactsFile {
	file := schema.FactsFile{CIK: facts.CIK.ID, Name: strings.Clone(facts.EntityName), SHA256: hash}
	var last string
	for _, concepts := range facts.Facts {
		for _, concept := range concepts {
			for _, series := range concept.Units {
				file.Facts += int64(len(series))
				for i := range series {
					if filed := series[i].Filed; filed > last && dayOf(filed) != 0 {
						last = filed
					}
				}
			}
		}
	}
	file.LastFilingDate = dayOf(last)
	return file
}

func (f *factsFiles) addRows(facts *edgar.CompanyFacts) {
	for _, taxonomy := range slices.Sorted(maps.Keys(facts.Facts)) {
		for _, name := range slices.Sorted(maps.Keys(facts.Facts[taxonomy])) {
			concept := facts.Facts[taxonomy][name]
			if !f.concepts[[2]string{taxonomy, name}] {
				f.concepts[[2]string{strings.Clone(taxonomy), strings.Clone(name)}] = true
				table.Append(&f.batch.rows, schema.Concept{
					Name: taxonomy + ":" + name, Taxonomy: taxonomy, Concept: name, Label: concept.Label, Description: concept.Description,
				})
			}
			for _, unit := range slices.Sorted(maps.Keys(concept.Units)) {
				f.addSeries(schema.FactKey{CIK: facts.CIK.ID, Taxonomy: taxonomy, Concept: name, Unit: unit}, concept.Units[unit])
			}
		}
	}
}

func (f *factsFiles) addSeries(key schema.FactKey, series []edgar.Fact) {
	var row schema.Fact
	read := func(into table.Parser, column, text string, isRequired bool) {
		if text == "" && !isRequired {
			return
		}
		if err := into.Parse(text); err != nil {
			f.Counters.Add(RejectedFacts, 1)
			table.Append(&f.batch.rows, schema.RejectedFact{
				FactKey: key, AccessionNumber: row.AccessionNumber, EndDate: row.EndDate, ColumnName: column, Text: text, Reason: err.Error(),
			})
		}
	}
	for _, fact := range series {
		row = schema.Fact{FactKey: key, AccessionNumber: fact.Accn, Form: fact.Form, FiscalPeriod: fact.FP, Frame: fact.Frame}
		read(&row.EndDate, "end_date", fact.End, true)
		read(&row.StartDate, "start_date", fact.Start, false)
		read(&row.FilingDate, "filing_date", fact.Filed, true)
		read(&row.FiscalYear, "fiscal_year", string(fact.FY), false)
		read(&row.Value, "value", string(fact.Val), true)
		if fact.Start != "" && row.StartDate == 0 {
			row.EndDate = 0 // or it would pass for a balance
		}
		table.Append(&f.batch.rows, row)
	}
}

// flush commits the batch, also after an interrupt. Other goroutines go on filling the next.
func (f *factsFiles) flush(ctx context.Context) error {
	f.committing.Lock()
	defer f.committing.Unlock()
	f.mu.Lock()
	full := f.batch
	f.batch = &factsBatch{ciks: map[table.ID]bool{}}
	f.mu.Unlock()
	if full.rows.Bytes() == 0 {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	return f.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if len(full.replaced) > 0 {
			if err := tx.Exec(ctx, "facts/forget.sql", warehouse.Args{"ciks": integers(full.replaced)}); err != nil {
				return err
			}
		}
		return tx.Append(ctx, full.rows.Records()...)
	})
}
