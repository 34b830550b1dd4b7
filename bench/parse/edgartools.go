package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"time"

	"edgaretl/bench/internal/measure"
)

//go:embed parse_with_edgartools.py
var edgartoolsScript string

// edgartools returns the CPU time that it would take for all of an input. It is
// given the first fiftieth of the same filings, since the whole would take an hour.
func (b bench) edgartools(ctx context.Context, whole input, g *generator) (time.Duration, error) {
	part, err := b.input(ctx, whole.bytes/50, g.next)
	if err != nil {
		return 0, err
	}
	command := exec.CommandContext(ctx, *python, "-c", edgartoolsScript, g.name, part.folder.Raw())
	command.Env = append(os.Environ(), "HOME="+b.scratch) // where it keeps its cache
	_, output, err := measure.Command(command)
	if err != nil {
		return 0, err
	}
	var seconds float64
	_, err = fmt.Sscan(string(output), &seconds)
	return time.Duration(seconds * float64(time.Second) * float64(whole.bytes) / float64(part.bytes)), err
}
