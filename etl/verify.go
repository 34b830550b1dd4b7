package etl

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// Problem is one kind of damage.
type Problem struct {
	What     string   `json:"what"`
	Count    int64    `json:"count"`
	Examples []string `json:"examples"`
}

func problemOf(what string, cause error) Problem {
	first, _, _ := strings.Cut(cause.Error(), "\n")
	return Problem{What: what, Count: 1, Examples: []string{first}}
}

// Verify looks for damage in a data folder, and mends nothing.
func Verify(ctx context.Context, config Config) (problems []Problem, err error) {
	folder := config.Folder
	snapshotErr := folder.ReadSnapshot(ctx)
	_, rawErr := os.Stat(folder.Raw())
	switch isUnpublished := errors.Is(snapshotErr, warehouse.ErrNoSnapshot); {
	case isUnpublished && rawErr != nil && !folder.HasDatabase():
		return nil, snapshotErr
	case isUnpublished || warehouse.IsDamage(snapshotErr):
		problems = append(problems, problemOf("snapshots that are missing or damaged", snapshotErr))
	case snapshotErr != nil:
		return nil, snapshotErr
	}
	if !folder.HasDatabase() {
		return append(problems, problemOf("databases that are missing", errors.New(folder.Database()))), nil
	}

	err = withWholeDatabase(ctx, folder, func(w *warehouse.Warehouse) error {
		v := &verifier{Pipeline: &Pipeline{Config: config, warehouse: w, raw: parquet.RawStore(folder.Raw())}, problems: problems}
		err := v.run(ctx)
		problems = v.problems
		return err
	})
	if warehouse.IsDamage(err) {
		return append(problems, problemOf("databases that are damaged", err)), nil
	}
	return problems, err
}

// withWholeDatabase opens the writer's database, and calls use if all of it can be read.
func withWholeDatabase(ctx context.Context, folder warehouse.Folder, use func(*warehouse.Warehouse) error) error {
	w, err := warehouse.Open(ctx, folder)
	if err != nil {
		return err
	}
	if err = warehouse.ReadAll(ctx, w); err == nil {
		err = use(w)
	}
	return errors.Join(err, w.Close())
}

// Repair mends what Verify finds, and merges small raw files. It returns what
// it mended, and what is still wrong afterwards.
func Repair(ctx context.Context, config Config) (mended, left []Problem, err error) {
	folder := config.Folder
	if _, err := os.Stat(string(folder)); err != nil {
		return nil, nil, fmt.Errorf("data folder: %w", err)
	}
	if !folder.HasDatabase() {
		mended = append(mended, problemOf("databases that are missing", errors.New(folder.Database())))
	} else if err = withWholeDatabase(ctx, folder, func(*warehouse.Warehouse) error { return nil }); warehouse.IsDamage(err) {
		mended = append(mended, problemOf("databases that are damaged", err))
		err = folder.Restore(ctx, true)
	}
	if err != nil {
		return nil, nil, err
	}
	err = Do(ctx, config, func(p *Pipeline) error {
		v := &verifier{Pipeline: p, mends: true, problems: mended}
		err := v.repair(ctx)
		mended, v.problems, v.mends = v.problems, nil, false
		if err == nil && len(mended) > 0 {
			err = v.checkTables(ctx)
		}
		left = v.problems
		return err
	})
	return mended, left, err
}

// verifier runs the checks, and with mends their remedies.
type verifier struct {
	*Pipeline
	mends    bool
	problems []Problem
	rawFiles []checkedFile
}

func (v *verifier) run(ctx context.Context) error {
	// Checks group whole tables, which the usual limit would spill.
	const memory = 2 << 30
	if err := v.checkRawStore(ctx); err != nil {
		return err
	}
	return v.warehouse.WithMemory(ctx, memory, func() error { return v.checkTables(ctx) })
}

func (v *verifier) repair(ctx context.Context) error {
	if err := v.Folder.ReadSnapshot(ctx); warehouse.IsDamage(err) {
		v.problems = append(v.problems, problemOf("snapshots that are missing or damaged", err))
		if err := os.Remove(v.Folder.Link()); err != nil {
			return err
		}
	}
	for _, step := range []func(context.Context) error{v.run, v.reparse, v.Master, v.mergeRawFiles} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}
