// Command edgaretl turns SEC EDGAR into a local DuckDB warehouse and Parquet.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"edgaretl/etl/warehouse"
)

// The exit codes are part of the interface: see docs/commands.md.
const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitSomeFailed  = 3
	exitLocked      = 4
	exitInterrupted = 130
)

// usageError is a command line that cannot be carried out as it is written.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

var errSomeFailed = errors.New("finished, but some filings failed: `edgaretl status` lists them")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once, which is safe too

	err := runApp(ctx, os.Args)
	if err != nil && ctx.Err() != nil {
		fmt.Fprintln(os.Stderr, "edgaretl: interrupted; what was stored is kept")
		os.Exit(exitInterrupted)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "edgaretl:", printableLines(err.Error()))
	}
	os.Exit(exitCode(err))
}

func exitCode(err error) int {
	_, isUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitDone
	case isUsage:
		return exitUsage
	case errors.Is(err, errSomeFailed):
		return exitSomeFailed
	case errors.Is(err, warehouse.ErrLocked):
		return exitLocked
	}
	return exitFailed
}
