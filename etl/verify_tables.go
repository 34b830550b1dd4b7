package etl

import (
	"context"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"edgaretl/etl/forms"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	sqlfiles "edgaretl/sql"
)

// check is a query for offending rows. The first line of its file says what they are.
type check struct {
	file string
	args warehouse.Args
	// remedy mends what temp.offenders names. It is nil where there is none.
	remedy func(context.Context, *warehouse.Tx) error
}

// ledgerKeys are those of the durable tables that do not declare a unique column.
var ledgerKeys = map[string][]string{
	"filings": {"accession_number"}, "filing_parties": {"accession_number", "cik"}, "documents": {"accession_number"},
	"raw_files": {"raw_file"}, "entities": {"cik"}, "gleif_entities": {"lei"},
	"master_companies": {"master_id"}, "master_persons": {"master_id"},
}

var remedies = map[string]func(context.Context, *warehouse.Tx) error{
	"document_without_filing.sql":      relist,
	"party_without_filing.sql":         relist,
	"indexed_filing_without_party.sql": relist,
	"index_without_filings.sql":        relist,
	"document_without_raw_file.sql":    requeue,
	"deleted_but_stored.sql":           requeue,
	"parsed_without_document.sql":      parseAgain,
	"parsed_role_without_party.sql":    parseAgain,
}

// checks come in the order in which their remedies build on each other: keys, ledger, parsed rows.
func checks() (all []check) {
	keys := maps.Clone(ledgerKeys)
	for _, t := range schema.Durable() {
		if t.Unique != "" {
			keys[t.Name] = []string{t.Unique}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		args := warehouse.Args{"table": name, "key": keys[name]}
		all = append(all, check{"verify/repeated_keys.sql", args, func(ctx context.Context, tx *warehouse.Tx) error {
			return tx.Exec(ctx, "verify/drop_repeats.sql", args)
		}})
	}
	for _, file := range sqlfiles.Glob("checks/*.sql") {
		all = append(all, check{file: file, remedy: remedies[path.Base(file)]})
	}
	for _, t := range schema.Parsed() {
		isNumbered := embeds[forms.Line](t)
		all = append(all, check{"verify/parsed_rows.sql", warehouse.Args{
			"table": t.Name, "is_numbered": isNumbered, "is_one_per_filing": !isNumbered && t.Column("position") == nil,
		}, parseAgain})
	}
	return all
}

func embeds[Key any](t *table.Schema) bool {
	field, ok := t.Type.FieldByName(reflect.TypeFor[Key]().Name())
	return ok && field.Anonymous
}

func (v *verifier) checkTables(ctx context.Context) error {
	all := checks()
	v.Progress.Begin("check tables")
	v.Progress.Expect(int64(len(all)))
	for _, c := range all {
		if err := v.warehouse.Write(ctx, func(tx *warehouse.Tx) error { return v.check(ctx, tx, c) }); err != nil {
			return err
		}
		v.Progress.Advance(1)
	}
	return nil
}

func (v *verifier) check(ctx context.Context, tx *warehouse.Tx, c check) error {
	query, err := sqlfiles.Statements(c.file, c.args)
	if err != nil {
		return err
	}
	if err := tx.Exec(ctx, "verify/offenders.sql", warehouse.Args{"check": query[0]}); err != nil {
		return err
	}
	found, err := warehouse.First[Problem](ctx, tx, "verify/summary.sql", nil)
	if err != nil || found.Count == 0 {
		return err
	}
	found.What, _, _ = strings.Cut(strings.TrimPrefix(sqlfiles.Source(c.file), "-- "), "\n")
	if name, ok := c.args["table"].(string); ok {
		found.What += " in " + name
	}
	if v.mends && c.remedy == nil {
		return nil // the checks run again afterwards, and report it then
	}
	v.add(found)
	if !v.mends {
		return nil
	}
	return c.remedy(ctx, tx)
}

// add sums a problem that is found in several goes.
func (v *verifier) add(found Problem) {
	if i := slices.IndexFunc(v.problems, func(p Problem) bool { return p.What == found.What }); i >= 0 {
		v.problems[i].Count += found.Count
	} else {
		v.problems = append(v.problems, found)
	}
}

func forgetOffenders(ctx context.Context, tx *warehouse.Tx, tables ...*table.Schema) error {
	for _, t := range tables {
		if err := tx.Exec(ctx, "verify/forget_offenders.sql", warehouse.Args{"table": t.Name}); err != nil {
			return err
		}
	}
	return tx.DistrustRoles(ctx)
}

// requeue makes the offending filings unfetched.
func requeue(ctx context.Context, tx *warehouse.Tx) error {
	return forgetOffenders(ctx, tx, append(schema.Parsed(), table.Of[schema.Document]())...)
}

func parseAgain(ctx context.Context, tx *warehouse.Tx) error {
	if err := forgetOffenders(ctx, tx, schema.Parsed()...); err != nil {
		return err
	}
	return tx.SetState(ctx, warehouse.ReparsePending, "true")
}

func relist(ctx context.Context, tx *warehouse.Tx) error {
	if err := tx.Exec(ctx, "verify/relist.sql", nil); err != nil {
		return err
	}
	return listArrived(ctx, tx, nil)
}
