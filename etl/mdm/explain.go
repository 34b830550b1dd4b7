package mdm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
)

// Explanation says why two parties are, or are not, one. It quotes filed text as it is.
type Explanation struct {
	Parties []Located `json:"parties"`
	AreOne  bool      `json:"are_one"`
	Reasons []string  `json:"reasons"`
}

// Explain compares two parties as the masters stand.
func Explain(ctx context.Context, from warehouse.Reader, a, b Reference) (e Explanation, err error) {
	if e.Parties, err = locate(ctx, from, a, b); err != nil {
		return e, err
	}
	first, second := e.Parties[0], e.Parties[1]
	e.AreOne = first.id() == second.id()
	if e.Reasons, err = decisionsOn(ctx, from, first.id(), second.id()); err != nil {
		return e, err
	}
	switch {
	case e.AreOne:
		for _, party := range e.Parties {
			if party.MasterID != "" {
				e.Reasons = append(e.Reasons, fmt.Sprintf("%s is bound by the rule %s: %s", party.Reference, party.Rule, party.Evidence))
			}
		}
	case first.IsPerson != second.IsPerson:
		e.Reasons = append(e.Reasons, "one is a person and the other a company")
	case len(e.Reasons) == 0:
		var c comparison
		c, err = warehouse.First[comparison](ctx, from, "mdm/explain.sql", warehouse.Args{"a": first.id(), "b": second.id()})
		e.Reasons = c.reasons(first.IsPerson)
	}
	return e, err
}

// id is the party's master, or its LEI if it has none.
func (l Located) id() string {
	if l.MasterID == "" {
		return l.Reference
	}
	return l.MasterID
}

// decisionsOn describes the merges and splits in force between two masters, or within one.
func decisionsOn(ctx context.Context, from warehouse.Reader, a, b string) (reasons []string, err error) {
	decisions, err := warehouse.Select[schema.StewardDecision](ctx, from, "mdm/pairings.sql", nil)
	if err != nil || len(decisions) == 0 {
		return nil, err
	}
	var references []Reference
	for _, d := range decisions {
		references = append(references, Reference(d.A), Reference(d.B))
	}
	found, err := lookUp(ctx, from, references)
	for _, d := range decisions {
		if one, other := found[Reference(d.A)].id(), found[Reference(d.B)].id(); one == a && other == b || one == b && other == a {
			reasons = append(reasons, fmt.Sprintf("decision %d is a %s of %s and %s: %s", d.DecisionID, d.Action, d.A, d.B, d.Reason))
		}
	}
	return reasons, err
}

// comparison is what two masters have in common.
type comparison struct {
	HaveCIKs                      bool     `col:"have_ciks"`
	HaveLEIs                      bool     `col:"have_leis"`
	Doubts                        []string // from the review queue
	NamesOfA, NamesOfB            []string
	Companies, Addresses, Crowded int64 // how many they share
}

func (c comparison) reasons(arePersons bool) (reasons []string) {
	say := func(format string, args ...any) { reasons = append(reasons, fmt.Sprintf(format, args...)) }
	if c.HaveCIKs {
		say("they have different CIKs, which no rule merges")
	}
	if c.HaveLEIs {
		say("they have different LEIs, which no rule merges")
	}
	for _, doubt := range c.Doubts {
		say("it waits in review_queue: %s", doubt)
	}
	if len(reasons) > 0 {
		return reasons
	}
	names := strings.Join(c.NamesOfA, ", ") + " against " + strings.Join(c.NamesOfB, ", ")
	shared := slices.DeleteFunc(slices.Clone(c.NamesOfA), func(name string) bool { return !slices.Contains(c.NamesOfB, name) })
	switch {
	case !arePersons && len(shared) == 0:
		say("they have no identifier and no name in common, legal form included: %s", names)
	case !arePersons && c.Addresses == 0:
		say("both have the name %s, but it does not identify one of them alone, and they share no address that few others use", shared[0])
	case !arePersons:
		say("both have the name %s and one address, but an identifier or a better candidate takes one of them elsewhere", shared[0])
	case c.Companies == 0 && c.Addresses == 0:
		say("a name alone is never enough, and they share no company and no address that few others use: %s", names)
	default:
		say("they share a company or an address, but the names do not agree, or agree better with someone else's: %s", names)
	}
	if c.Crowded > 0 {
		say("an address that both use is no evidence, since more than %d parties use it", crowd)
	}
	return reasons
}
