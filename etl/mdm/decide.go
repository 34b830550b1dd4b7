package mdm

import (
	"context"
	"errors"
	"fmt"
	"time"

	"edgaretl/etl/warehouse"
)

// Decide journals a decision and brings the masters into line with it. It numbers
// and dates the decision, and refuses one that the masters could not obey.
func Decide(ctx context.Context, w *warehouse.Warehouse, d Decision, options Options) (Summary, error) {
	p, err := newPass(w.Folder, options)
	if err != nil {
		return Summary{}, err
	}
	if !options.DryRun {
		// The parties are looked up in the masters, which may be behind.
		if _, err := Run(ctx, w, options); err != nil {
			return Summary{}, err
		}
	}
	d.ID, d.DecidedAt = p.journal.nextID(), time.Now().UTC().Truncate(time.Second)
	if d.Parties, err = lastingParties(ctx, w, d); err != nil {
		return Summary{}, err
	}
	// The same command again, as after a kill, is not a second decision.
	if last := len(p.journal) - 1; last >= 0 && d.repeats(p.journal[last]) {
		p.summary.Decision = p.journal[last].ID
		return p.run(ctx, w)
	}
	if err := d.check(p.journal); err != nil {
		return Summary{}, err
	}
	if d.Action == Undo && p.journal.undone()[d.Undoes] {
		return Summary{}, fmt.Errorf("decision %d is undone already", d.Undoes)
	}

	p.journal = append(p.journal, d)
	p.accept = func(tx *warehouse.Tx) error {
		if err := obeyed(ctx, tx, d); err != nil || options.DryRun {
			return err
		}
		p.summary.Decision = d.ID
		return p.journal.write(w.Folder.Decisions())
	}
	return p.run(ctx, w)
}

func lastingParties(ctx context.Context, from warehouse.Reader, d Decision) (parties []Party, err error) {
	var references []Reference
	for _, party := range d.Parties {
		references = append(references, party.Reference)
	}
	if len(references) == 0 {
		return nil, nil
	}
	located, err := locate(ctx, from, references...)
	if err != nil {
		return nil, err
	}
	a, b := located[0], located[len(located)-1]
	switch isPair := len(located) > 1; {
	case a.MasterID == "" && b.MasterID == "":
		return nil, fmt.Errorf("%s is in GLEIF only; a decision needs a party that is in EDGAR", a.Reference)
	case isPair && (a.Lasting == b.Lasting || a.RecordID != 0 && a.RecordID == b.RecordID):
		return nil, fmt.Errorf("%s and %s are one record; a filer's mentions of one name are never told apart", a.Reference, b.Reference)
	case d.Action == Merge && a.IsPerson != b.IsPerson:
		return nil, errors.New("a person and a company cannot be merged")
	case d.Field == "jurisdiction" && a.IsPerson:
		return nil, errors.New("a person has no jurisdiction")
	}
	for _, party := range located {
		parties = append(parties, party.party())
	}
	return parties, nil
}

// obeyed checks the plan for a new merge or split against it and the decisions near it.
func obeyed(ctx context.Context, tx *warehouse.Tx, d Decision) error {
	if d.Action != Merge && d.Action != Split {
		return nil
	}
	broken, err := warehouse.Values[int64](ctx, tx, "mdm/broken_decisions.sql", nil)
	if err != nil || len(broken) == 0 {
		return err
	}
	if broken[0] != d.ID {
		return fmt.Errorf("this %s contradicts decision %d: undo that first", d.Action, broken[0])
	}
	return fmt.Errorf("this %s contradicts earlier decisions on these parties: find them in steward_decisions, and undo one first", d.Action)
}
