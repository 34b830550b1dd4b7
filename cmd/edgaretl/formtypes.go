package main

import (
	"context"
	_ "embed"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
	"edgaretl/etl/forms"
	"edgaretl/etl/warehouse"
)

// The form types of EDGAR's indexes and its search page, past ones included, without "/A".
//
//go:embed formtypes.txt
var formTypeList string

func formTypes() []string {
	types := append(strings.Split(strings.TrimSpace(formTypeList), "\n"), forms.StructuredTypes()...)
	slices.Sort(types)
	return slices.Compact(types)
}

// parseForm refuses what would silently select nothing, such as 10K for 10-K.
func parseForm(ctx context.Context, c *cli.Command, text string) ([]string, error) {
	if strings.EqualFold(text, etl.AllForms) {
		return []string{etl.AllForms}, nil
	}
	form := strings.ToUpper(strings.Join(strings.Fields(text), " "))
	base, known := strings.TrimSuffix(form, "/A"), formTypes()
	if !slices.Contains(known, base) && !c.Bool("any-form") && !isInLedger(ctx, c, forms.WithAmendments(base)) {
		known = slices.DeleteFunc(known, func(form string) bool { return strings.HasSuffix(form, "/A") })
		near := didYouMean(strings.TrimPrefix(base, "FORM "), known)
		return nil, usagef("%.40q is not a form type that edgaretl knows; if EDGAR has it, add --any-form.%s", text, near)
	}
	return forms.WithAmendments(form), nil
}

func isInLedger(ctx context.Context, c *cli.Command, types []string) (isListed bool) {
	// A folder that cannot be read has no forms to offer.
	_ = read(ctx, c, func(snapshot *warehouse.Snapshot) error {
		listed, err := warehouse.Values[string](ctx, snapshot, "status/form_types.sql", nil)
		isListed = slices.ContainsFunc(listed, func(form string) bool { return slices.Contains(types, form) })
		return err
	})
	return isListed
}
