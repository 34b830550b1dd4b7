package etl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// factsCompany is a company with what the ledger knows of its filings that have XBRL.
type factsCompany struct {
	schema.FactsCheck
	LastFilingDate table.Date
	IsDue          bool
}

// dueForFacts returns the companies to ask for. Those that the user names always are, since the ledger may be behind.
func (p *Pipeline) dueForFacts(ctx context.Context, ledger warehouse.Reader, s Selection) ([]factsCompany, error) {
	s, err := p.resolveTickers(ctx, s)
	if err != nil {
		return nil, err
	}
	var companies []factsCompany
	if ledger == nil {
		for _, cik := range s.CIKs {
			companies = append(companies, factsCompany{CIK: cik})
		}
	} else if companies, err = warehouse.Select[factsCompany](ctx, ledger, "facts/companies.sql", warehouse.Args{"ciks": integers(s.CIKs)}); err != nil {
		return nil, err
	}
	selected := len(companies)
	if selected == 0 {
		return nil, errors.New("no loaded company is known to file XBRL: give --cik or --ticker, or load all filers with `edgaretl submissions --via bulk`")
	}
	companies = slices.DeleteFunc(companies, func(c factsCompany) bool { return !c.IsDue && !s.Force && len(s.CIKs) == 0 })
	p.Counters.Add(Skipped, int64(selected-len(companies)))
	limit := budget{limit: s.Limit}
	return companies[:limit.allow(int64(len(companies)))], nil
}

// Facts loads the XBRL facts of the selected companies, or of the loaded ones that have filed since they were last asked for.
func (p *Pipeline) Facts(ctx context.Context, s Selection) error {
	due, err := p.dueForFacts(ctx, p.warehouse, s)
	if err != nil {
		return err
	}
	files, err := p.newFactsFiles(ctx)
	if err != nil {
		return err
	}
	files.force = s.Force
	if p.newPlanner(s).prefers(ctx, edgar.FactsArchive, int64(len(due))) {
		due, err = files.fetchArchive(ctx, due)
		if _, isBad := errors.AsType[badFile](err); isBad && s.Via != ViaBulk && !endsRun(ctx, err) {
			p.Warn(fmt.Errorf("asking for each company instead: %w", err))
			err = nil
		}
	}
	if err == nil && s.Via != ViaBulk {
		err = files.fetchEach(ctx, due, len(s.CIKs)+len(s.Tickers) > 0)
	}
	return errors.Join(err, files.flush(ctx))
}

// fetchArchive returns the companies that are still due: the archive is built at night, and some have filed since.
func (f *factsFiles) fetchArchive(ctx context.Context, due []factsCompany) (stillDue []factsCompany, err error) {
	f.Progress.Begin("download")
	file, err := f.download(ctx, edgar.FactsArchive.Path)
	if err != nil {
		return due, badFile{err}
	}
	wanted := make([]table.ID, len(due))
	for i, company := range due {
		wanted[i] = company.CIK
	}
	f.Progress.Begin("facts")
	isRead, err := f.addZip(ctx, file, wanted)
	if ctx.Err() != nil {
		return due, context.Cause(ctx) // the next run finds the download
	} else if err = errors.Join(err, f.discardDownload(file)); err != nil {
		return due, err
	}
	for _, company := range due {
		read, isInArchive := isRead[company.CIK]
		if !isInArchive {
			f.Counters.Add(WithoutFacts, 1)
		}
		if read == isInArchive && company.LastFilingDate < max(f.newest, 1) {
			f.checks = append(f.checks, company.FactsCheck)
		} else {
			stillDue = append(stillDue, company)
		}
	}
	return stillDue, nil
}

func (f *factsFiles) fetchEach(ctx context.Context, due []factsCompany, areNamed bool) error {
	f.Progress.Begin("facts")
	f.Progress.Expect(int64(len(due)))
	failures := failureLog{Pipeline: f.Pipeline}
	var adding sync.Mutex
	// Files are megabytes each, and each is held until its turn.
	const mostAtOnce = 16
	return inParallel(ctx, min(f.requestsAtOnce(), mostAtOnce), sendAll(due), func(ctx context.Context, company factsCompany) error {
		defer f.Progress.Advance(1)
		facts, body, err := edgar.GetFacts(ctx, f.Source, company.CIK)
		switch {
		case errors.Is(err, edgar.ErrMissing):
			if f.Counters.Add(WithoutFacts, 1); areNamed {
				f.Warn(fmt.Errorf("CIK %d has no XBRL facts", company.CIK))
			}
		case err != nil && endsRun(ctx, err):
			return err
		case err != nil:
			f.Counters.Add(Failed, 1)
			f.Warn(fmt.Errorf("facts of CIK %d: %w", company.CIK, err))
			return failures.checkOutage(err)
		}
		failures.success()

		adding.Lock()
		defer adding.Unlock()
		if err == nil {
			if err := f.add(ctx, facts, describeFacts(facts, hashOf(body))); err != nil {
				return err
			}
		}
		f.checks = append(f.checks, company.FactsCheck)
		return nil
	})
}

// FactsEstimate is what loading facts would take.
type FactsEstimate struct {
	Companies int64   `json:"companies"`
	Requests  int64   `json:"requests"`
	Bytes     int64   `json:"bytes"`
	Hours     float64 `json:"hours"`
	Archive   bool    `json:"archive"`
}

// EstimateFacts plans Facts by the newest snapshot. It neither changes the data folder nor needs its lock.
func EstimateFacts(ctx context.Context, config Config, s Selection) (e FactsEstimate, err error) {
	const usualFactsBytes = 100e3 // as sent, gzipped
	var ledger warehouse.Reader
	if _, err := os.Stat(config.Folder.Link()); err == nil {
		snapshot, err := warehouse.OpenSnapshot(ctx, config.Folder)
		if err != nil {
			return e, err
		}
		defer snapshot.Close()
		ledger = snapshot
	}
	p := &Pipeline{Config: config}
	due, err := p.dueForFacts(ctx, ledger, s)
	if err != nil {
		return e, err
	}
	n, planner := int64(len(due)), p.newPlanner(s)
	if planner.prefers(ctx, edgar.FactsArchive, n) {
		c := planner.costOf(ctx, edgar.FactsArchive)
		return FactsEstimate{Companies: n, Requests: 1, Bytes: c.bytes, Hours: c.seconds / 3600, Archive: true}, nil
	}
	return FactsEstimate{Companies: n, Requests: n, Bytes: n * usualFactsBytes, Hours: float64(n) / cmp.Or(p.Source.Rate(), folderRate) / 3600}, nil
}
