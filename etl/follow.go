package etl

import (
	"context"
	"fmt"
	"slices"

	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// following is a group of forms that have been followed since the same day.
type following struct {
	StartDate table.Date
	Forms     []string
}

// follow takes everything unfinished that an index has listed since its form
// was first followed. That day never moves, so no other run can open a gap.
func (r *run) follow(ctx context.Context, s Selection) error {
	groups, err := r.followedForms(ctx, s)
	if err != nil {
		return err
	}
	for _, group := range groups {
		part := scope{Selection: s, listedSince: group.StartDate}
		part.Forms = group.Forms
		if r.stages.Index {
			err = r.workThroughIndexes(ctx, part, r.indexes.dailyWindows(ctx, group.StartDate, s.To))
		} else {
			err = r.work(ctx, part, r.ledgerWindows(ctx, part, true))
		}
		if err != nil || r.budget.isSpent() {
			break
		}
	}
	return err
}

// followedForms starts to follow the forms that are new, from the source's newest week.
func (r *run) followedForms(ctx context.Context, s Selection) ([]following, error) {
	groups, err := warehouse.Select[following](ctx, r.warehouse, "ledger/followed_forms.sql", warehouse.Args{"forms": s.Forms})
	if err != nil {
		return nil, err
	}
	added := following{Forms: slices.DeleteFunc(slices.Clone(s.Forms), func(form string) bool {
		return slices.ContainsFunc(groups, func(g following) bool { return slices.Contains(g.Forms, form) })
	})}
	var rows []schema.FollowedForm
	if len(added.Forms) > 0 {
		if added.StartDate, err = r.indexes.newestWeek(ctx); err != nil {
			return nil, err
		}
		groups = slices.Insert(groups, 0, added)
		for _, form := range added.Forms {
			rows = append(rows, schema.FollowedForm{Form: form, StartDate: added.StartDate})
		}
	}
	if start := groups[len(groups)-1].StartDate; s.To != 0 && s.To < start {
		return nil, fmt.Errorf("without --from a run begins on %s, which is after --to %s: give --from too", start, s.To)
	}
	return groups, r.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return tx.Append(ctx, table.RecordOf(rows...)) })
}
