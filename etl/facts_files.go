package etl

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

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

// factsFiles loads companies' files of facts. Each takes the place of the company's last.
type factsFiles struct {
	*Pipeline
	force bool
	known map[string]schema.FactsFile // by hash, as earlier commands left them

	loaded   map[table.ID]schema.FactsFile
	isMet    map[table.ID]bool // this command has read the file that is loaded
	concepts map[[2]string]bool
	newest   table.Date // of any filing in the files that were read

	rows     table.Batch
	inBatch  map[table.ID]bool
	replaced []table.ID
	checks   []schema.FactsCheck
	began    time.Time
}

func (p *Pipeline) newFactsFiles(ctx context.Context) (*factsFiles, error) {
	f := &factsFiles{
		Pipeline: p, known: map[string]schema.FactsFile{}, loaded: map[table.ID]schema.FactsFile{}, concepts: map[[2]string]bool{},
		isMet: map[table.ID]bool{}, inBatch: map[table.ID]bool{}, began: time.Now(),
	}
	loaded, err := warehouse.Select[schema.FactsFile](ctx, p.warehouse, "facts/files.sql", nil)
	for _, file := range loaded {
		f.loaded[file.CIK], f.known[file.SHA256] = file, file
	}
	return f, err
}

// addZip loads some companies from the SEC's archive. It returns those that are in it, with whether they could be read.
func (f *factsFiles) addZip(ctx context.Context, file string, only []table.ID) (isRead map[table.ID]bool, err error) {
	archive, err := openZip(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	defer archive.Close()
	wanted := map[string]table.ID{}
	for _, cik := range only {
		wanted[edgar.FactsName(cik)] = cik
	}
	archive.keep(func(name string) bool { return wanted[path.Base(name)] != 0 })
	f.Progress.Expect(int64(len(archive.members)))
	isRead = map[table.ID]bool{}
	return isRead, f.readFiles(ctx, archive.files, func(member savedFile) step {
		body, err := member.read()
		add := failing(err)
		if err == nil {
			add = f.decode(body)
		}
		return func(ctx context.Context) error {
			err := add(ctx)
			isRead[wanted[path.Base(member.name)]] = err == nil
			return err
		}
	})
}

// decode spares itself a file that is loaded.
func (f *factsFiles) decode(body []byte) step {
	hash := hashOf(body)
	if file, isKnown := f.known[hash]; isKnown && !f.force {
		return func(context.Context) error {
			f.noteDate(file)
			f.isMet[file.CIK] = true
			f.Counters.Add(Skipped, 1)
			return nil
		}
	}
	facts, err := edgar.ReadFacts(body)
	if errors.Is(err, edgar.ErrNoFacts) {
		f.Counters.Add(WithoutFacts, 1)
		return func(context.Context) error { return nil }
	} else if err != nil {
		return failing(err)
	}
	file := describeFacts(facts, hash)
	return func(ctx context.Context) error { return f.add(ctx, facts, file) }
}

func (f *factsFiles) add(ctx context.Context, facts *edgar.CompanyFacts, file schema.FactsFile) error {
	f.noteDate(file)
	old, isLoaded := f.loaded[file.CIK]
	// Of two files of one day the first counts, or they would replace each other in every import.
	isOlder := file.LastFilingDate < old.LastFilingDate || file.LastFilingDate == old.LastFilingDate && f.isMet[file.CIK]
	if isLoaded && !f.force && (isOlder || old.SHA256 == file.SHA256) {
		f.Counters.Add(Skipped, 1)
		return nil
	}
	if f.inBatch[file.CIK] || f.rows.Bytes() >= 2*batchBytes || time.Since(f.began) >= batchAge {
		if err := errors.Join(f.flush(ctx), f.publisher.publishIfDue(ctx)); err != nil {
			return err
		}
	}
	if isLoaded {
		f.replaced = append(f.replaced, file.CIK)
	}
	f.loaded[file.CIK], f.isMet[file.CIK], f.inBatch[file.CIK] = file, true, true
	table.Append(&f.rows, file)
	f.addRows(facts)
	f.Counters.Add(Companies, 1)
	f.Counters.Add(Facts, file.Facts)
	return nil
}

func (f *factsFiles) noteDate(file schema.FactsFile) {
	f.newest = max(f.newest, min(file.LastFilingDate, table.DateOf(f.startedAt)))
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
				table.Append(&f.rows, schema.Concept{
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
			table.Append(&f.rows, schema.RejectedFact{
				FactKey: key, AccessionNumber: row.AccessionNumber, EndDate: row.EndDate, ColumnName: column, Text: text, Reason: err.Error(),
			})
		}
	}
	for _, fact := range series {
		row = schema.Fact{FactKey: key, AccessionNumber: fact.Accn, Form: fact.Form, FiscalPeriod: fact.FP, Frame: fact.Frame}
		read(jsonDay{&row.EndDate}, "end_date", fact.End, true)
		read(jsonDay{&row.StartDate}, "start_date", fact.Start, false)
		read(jsonDay{&row.FilingDate}, "filing_date", fact.Filed, true)
		read(&row.FiscalYear, "fiscal_year", string(fact.FY), false)
		read(&row.Value, "value", string(fact.Val), true)
		if fact.Start != "" && row.StartDate == 0 {
			row.EndDate = 0 // or it would pass for a balance
		}
		table.Append(&f.rows, row)
	}
}

type jsonDay struct{ into *table.Date }

func (d jsonDay) Parse(text string) (err error) {
	*d.into, err = edgar.ParseDay(text)
	return err
}

// flush commits the batch, also after an interrupt.
func (f *factsFiles) flush(ctx context.Context) error {
	if f.rows.Bytes() == 0 && len(f.checks) == 0 {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	err := f.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
		if len(f.replaced) > 0 {
			if err := tx.Exec(ctx, "facts/forget.sql", warehouse.Args{"ciks": integers(f.replaced)}); err != nil {
				return err
			}
		}
		if err := tx.Replace(ctx, table.RecordOf(f.checks...), "cik", "staged_rows"); err != nil {
			return err
		}
		return tx.Append(ctx, f.rows.Records()...)
	})
	f.rows.Reset()
	clear(f.inBatch)
	f.replaced, f.checks, f.began = nil, nil, time.Now()
	return err
}
