package etl

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"edgaretl/etl/edgar"
	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// AllForms stands for every form type in a selection.
const AllForms = "all"

// Selection says which filings a command is about. What is empty does not narrow it.
type Selection struct {
	From, To   table.Date
	CIKs       []table.ID
	Tickers    []string // their companies join CIKs
	Accessions []string
	Forms      []string // exact types. With none, and no accessions, a command fetches the structured forms.
	Limit      int64    // of filings that need work
	Force      bool     // do again what is done
	SPACs      []string // confidences: only the SPAC candidates that have one of them
	Via        Via
}

// UnknownTickersError names tickers that the SEC's files lack.
type UnknownTickersError struct {
	Unknown []string
	Known   edgar.Tickers
}

func (e *UnknownTickersError) Error() string {
	return fmt.Sprintf("the SEC lists no ticker %q; it lists current ones only, so name a delisted company by --cik", e.Unknown)
}

// resolve turns tickers and SPAC candidates into CIKs. Where no candidate is left, nothing is selected.
func (p *Pipeline) resolve(ctx context.Context, from warehouse.Reader, s Selection) (_ Selection, isEmpty bool, err error) {
	if s, err = p.resolveTickers(ctx, s); err != nil || len(s.SPACs) == 0 {
		return s, false, err
	}
	s, err = p.keepSPACs(ctx, from, s)
	return s, len(s.CIKs) == 0, err
}

// isEverything reports whether nothing narrows the selection.
func (s Selection) isEverything() bool {
	return s.From == 0 && s.To == 0 && s.Limit == 0 && len(s.CIKs)+len(s.Accessions)+len(s.Forms) == 0
}

// resolveTickers returns the selection with its tickers turned into CIKs.
func (p *Pipeline) resolveTickers(ctx context.Context, s Selection) (Selection, error) {
	if len(s.Tickers) == 0 {
		return s, nil
	}
	tickers, err := edgar.GetTickers(ctx, p.Source, s.Tickers)
	if err != nil {
		return s, err
	}
	var unknown []string
	for _, symbol := range s.Tickers {
		if cik := tickers[edgar.TickerKey(symbol)]; cik == 0 {
			unknown = append(unknown, symbol)
		} else if !slices.Contains(s.CIKs, cik) {
			s.CIKs = append(slices.Clip(s.CIKs), cik)
		}
	}
	if s.Tickers = nil; len(unknown) > 0 {
		return s, &UnknownTickersError{unknown, tickers}
	}
	return s, nil
}

// withDefaultForms is the selection of a command that fetches.
func (s Selection) withDefaultForms() Selection {
	if len(s.Forms) == 0 && len(s.Accessions) == 0 {
		s.Forms = forms.StructuredTypes()
	}
	return s
}

var lastDate = table.NewDate(9999, time.December, 31)

// args returns the selection as worklist/selected.sql and store/backlog.sql take it.
func (s Selection) args() warehouse.Args {
	args := warehouse.Args{
		"from": cmp.Or(s.From, 1), "to": cmp.Or(s.To, lastDate), "ciks": integers(s.CIKs), "accessions": s.Accessions,
		"preferred_forms": forms.StructuredTypes(), "force": s.Force, "is_limited": s.Limit > 0,
	}
	if len(s.Forms) > 0 && !slices.Contains(s.Forms, AllForms) {
		args["forms"], args["preferred_forms"] = s.Forms, s.Forms
	}
	return args
}

func integers(ids []table.ID) []int64 {
	numbers := make([]int64, len(ids))
	for i, id := range ids {
		numbers[i] = int64(id)
	}
	return numbers
}

// budget is what is left of a selection's limit.
type budget struct{ limit, spent int64 }

func (b *budget) isSpent() bool { return b.limit > 0 && b.spent >= b.limit }

// allow returns how much of n the limit has room for.
func (b *budget) allow(n int64) int64 {
	if b.limit == 0 {
		return n
	}
	return min(n, b.limit-b.spent)
}
