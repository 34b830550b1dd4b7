// Command scale measures how commands grow: with ten times the input, and on a warehouse of real size.
//
//	go run ./bench/scale [-scale 1] [-keep DIR] input | warehouse
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"edgaretl/bench/internal/measure"
	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
)

var (
	scale = flag.Float64("scale", 1, "the size, where 1 is 27 million filings for `warehouse` and 100 days for input")
	keep  = flag.String("keep", "", "work in this `folder` and leave it, and use a warehouse that is there")
)

var lastDay = table.NewDate(2025, 9, 3)

func main() {
	flag.Parse()
	benchmark := map[string]func(*bench){"input": (*bench).growInput, "warehouse": (*bench).growWarehouse}[flag.Arg(0)]
	if benchmark == nil {
		log.Fatal("say what is to grow: input or warehouse")
	}
	b := &bench{scratch: *keep}
	if b.scratch == "" {
		b.scratch, b.err = os.MkdirTemp("", "bench-scale-")
	}
	b.do(func() (err error) {
		b.binary, err = measure.Build(b.scratch)
		return err
	})
	if benchmark(b); *keep == "" {
		os.RemoveAll(b.scratch)
	}
	if b.err != nil {
		log.Fatal(b.err)
	}
}

// bench runs its steps in order, and none after the first error.
type bench struct {
	scratch, binary string
	err             error
}

func (b *bench) do(step func() error) {
	if b.err == nil {
		b.err = step()
	}
}

func (b *bench) path(name string) string { return filepath.Join(b.scratch, name) }

// edgaretl runs a command on a data folder and a mirror in the scratch folder.
func (b *bench) edgaretl(data, mirror string, args ...string) (cost measure.Cost, output string) {
	b.do(func() (err error) {
		command := exec.Command(b.binary, args...)
		command.Env = append(os.Environ(), "EDGARETL_DATA="+b.path(data), "EDGARETL_SOURCE="+b.path(mirror))
		var stdout []byte
		cost, stdout, err = measure.Command(command)
		output = string(stdout)
		return err
	})
	return cost, output
}

// writeMirror lays out so many days up to last, and returns the first.
func (b *bench) writeMirror(name string, last table.Date, count, othersEach int) table.Date {
	b.do(func() error {
		var mirror edgartest.Mirror
		d, err := newDays(last)
		if err != nil {
			return err
		}
		for back := range table.Date(count) {
			d.add(&mirror, last-back, othersEach)
		}
		return mirror.Write(b.path(name))
	})
	return last - table.Date(count-1)
}

func (b *bench) printf(format string, args ...any) {
	if b.err == nil {
		fmt.Printf(format, args...)
	}
}
