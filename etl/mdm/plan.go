package mdm

import (
	"cmp"
	"context"
	"slices"

	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// rule is one run of a file in sql/rules, which proposes links.
type rule struct {
	name string // as bindings record it
	file string
	args warehouse.Args
}

// rules run after rules/10_cik.sql, the strongest first.
var rules = []rule{
	{"steward", "rules/20_steward.sql", nil},
	{"crd", "rules/30_crd.sql", nil},
	{"lei", "rules/40_lei.sql", warehouse.Args{"one_to_one": true}},
	{"company_name", "rules/50_company_name.sql", warehouse.Args{"seekers": "lei", "holders": []string{"cik"}, "one_to_one": true}},
	{"company_name", "rules/50_company_name.sql", warehouse.Args{"seekers": "crd", "holders": []string{"cik", "lei"}, "one_to_one": true}},
	{"company_name", "rules/50_company_name.sql", warehouse.Args{"seekers": "company", "holders": []string{"cik", "lei", "crd"}}},
	{"company_address", "rules/60_company_address.sql", nil},
	{"person_company", "rules/70_person_name.sql", warehouse.Args{"at_company": true}},
	{"person_address", "rules/70_person_name.sql", warehouse.Args{"at_company": false}},
}

// target is a table that effects change.
type target struct {
	*table.Schema
	Key string
}

// Effects names the working table of the target's effects.
func (t target) Effects() string { return t.Name + "_effects" }

var targets = []target{
	{table.Of[schema.MasterCompany](), "master_id"},
	{table.Of[schema.MasterPerson](), "master_id"},
	{table.Of[schema.Binding](), "record_id"},
	{table.Of[schema.Review](), "master_id"},
}

func targetNamed(name string) target {
	return targets[slices.IndexFunc(targets, func(t target) bool { return t.Name == name })]
}

// plan finds the effects of all changes stepwise, and then stores their proposals atomically.
func (p *pass) plan(ctx context.Context, stepwise, atomically transactor, whole bool) error {
	s := &script{ctx: ctx, args: warehouse.Args{
		"whole": whole, "crowd": crowd, "candidates": candidates,
		"targets": targets, "batch_bytes": p.BatchBytes, "batch_records": p.BatchRecords,
	}}
	s.in(stepwise, func() {
		s.stage("journal", p.journal.rows())
		s.stage("sides", p.journal.sides())
		s.exec("mdm/resolve.sql")
		var proposals []schema.Proposal
		if p.summary.Changed = describeScope(s); p.summary.Changed > 0 || whole {
			match(s)
			s.exec("mdm/diff.sql")
			proposals = p.propose(s)
		}
		s.stage("proposals", table.RecordOf(proposals...))
	})
	s.in(atomically, func() {
		s.exec("mdm/store_decisions.sql")
		s.exec("mdm/store_plan.sql")
		s.setRules(p.rules)
		if s.err == nil && p.accept != nil {
			s.err = p.accept(s.tx)
		}
	})

	tidy := &script{ctx: context.WithoutCancel(ctx), args: warehouse.Args{}}
	tidy.in(stepwise, func() {
		tidy.exec("mdm/end.sql", warehouse.Args{"objects": rows[struct{ Kind, Name string }](tidy, "mdm/temporary_objects.sql")})
	})
	return cmp.Or(s.err, tidy.err)
}

func match(s *script) {
	s.stage("places", table.RecordOf(normalize.Places()...))
	s.exec("rules/10_cik.sql")
	s.exec("mdm/compare.sql")
	for step, r := range rules {
		s.exec(r.file, r.args)
		s.exec("mdm/bind.sql", r.args, warehouse.Args{"step": step, "rule": r.name})
	}
	s.exec("mdm/survive.sql")
	s.exec("mdm/review.sql")
}
