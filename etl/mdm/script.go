package mdm

import (
	"context"
	"maps"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// script runs SQL files in a transaction, and none after the first error.
type script struct {
	ctx  context.Context
	tx   *warehouse.Tx
	args warehouse.Args // those that every file gets
	err  error
}

func (s *script) in(transact transactor, steps func()) {
	if s.err == nil {
		s.err = transact(s.ctx, func(tx *warehouse.Tx) error {
			s.tx = tx
			steps()
			return s.err
		})
	}
}

func (s *script) with(more []warehouse.Args) warehouse.Args {
	args := maps.Clone(s.args)
	for _, m := range more {
		maps.Copy(args, m)
	}
	return args
}

func (s *script) exec(file string, more ...warehouse.Args) {
	if s.err == nil {
		s.err = s.tx.Exec(s.ctx, file, s.with(more))
	}
}

func (s *script) stage(name string, record table.Record) {
	if s.err == nil {
		s.err = s.tx.Stage(s.ctx, name, record)
	}
}

func rows[T any](s *script, file string, more ...warehouse.Args) (result []T) {
	if s.err == nil {
		result, s.err = warehouse.Select[T](s.ctx, s.tx, file, s.with(more))
	}
	return result
}

func firstRow[T any](s *script, file string, more ...warehouse.Args) (result T) {
	if s.err == nil {
		result, s.err = warehouse.First[T](s.ctx, s.tx, file, s.with(more))
	}
	return result
}

func (s *script) setRules(hash string) {
	if s.err == nil {
		s.err = s.tx.SetState(s.ctx, warehouse.MasteredBy, hash)
	}
}

func (s *script) resizeMemory(bytes int64) {
	if s.err == nil {
		s.err = s.tx.ResizeMemory(s.ctx, bytes)
	}
}
