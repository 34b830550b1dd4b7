// Command parse measures the whole of `edgaretl parse` against encoding/xml
// alone on the same documents, and how it scales with cores and with input.
// It needs Linux, for taskset.
//
//	go run ./bench/parse [-mirror DIR] [-mb 1000] [-forms 4,D] [-python PYTHON]
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"edgaretl/bench/internal/measure"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

var (
	mirror    = flag.String("mirror", "", "a folder in EDGAR's layout whose filings to vary (default: the fictional fixtures)")
	megabytes = flag.Int64("mb", 1000, "megabytes of filings for each form")
	hugeMB    = flag.Int("huge-mb", 150, "megabytes in the one huge N-PORT")
	only      = flag.String("forms", "4,D,13F-HR,NPORT-P", "the forms to measure")
	python    = flag.String("python", "", "a Python that has edgartools 5.9; without it edgartools is left out")
	keep      = flag.String("keep", "", "make the data folders here and leave them unparsed, for a profiler or a peer")
)

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

type bench struct{ scratch, binary string }

func run(ctx context.Context) (err error) {
	var b bench
	if b.scratch, err = os.MkdirTemp("", "bench-parse-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if *keep == "" {
		if b.binary, err = measure.Build(b.scratch); err != nil {
			return err
		}
		fmt.Println("| Form | Filings | edgaretl, per CPU s | encoding/xml, per CPU s | Ratio (≥ 2) | Two cores (≥ 1.7) | 10× input (≤ 11) | Peak MiB at 1×, 10× | edgartools, per CPU s | Ratio |")
		fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|")
	}
	for _, f := range benchmarked {
		if slices.Contains(strings.Split(*only, ","), f.name) {
			if err := b.form(ctx, f); err != nil {
				return fmt.Errorf("form %s: %w", f.name, err)
			}
		}
	}
	return nil
}

func (b bench) form(ctx context.Context, f form) error {
	seeds, err := f.seeds(*mirror)
	if err != nil {
		return err
	}
	if *keep != "" {
		_, err := store(ctx, warehouse.Folder(filepath.Join(*keep, f.name)), *megabytes*1e6, newGenerator(f, seeds).next)
		return err
	}
	structs, err := structsFor(append(seeds, newGenerator(f, seeds).filing(min(2, int(f.meanHoldings)), 0).Body))
	if err != nil {
		return err
	}
	small, err := b.input(ctx, *megabytes*1e5, newGenerator(f, seeds).next)
	if err != nil {
		return err
	}
	large, err := b.input(ctx, *megabytes*1e6, newGenerator(f, seeds).next)
	if err != nil {
		return err
	}
	var tenth, oneCore, twoCores measure.Cost
	for _, run := range []struct {
		cost  *measure.Cost
		input input
		cores int
	}{{&tenth, small, 2}, {&oneCore, large, 1}, {&twoCores, large, 2}} {
		if *run.cost, err = b.parse(run.input, run.cores); err != nil {
			return err
		}
	}
	peer, err := unmarshalAll(parquet.RawStore(large.folder.Raw()), structs)
	if err != nil {
		return err
	}
	rate := func(cpu time.Duration) float64 { return float64(large.filings) / cpu.Seconds() }
	againstPython := "|"
	if *python != "" {
		cpu, err := b.edgartools(ctx, large, newGenerator(f, seeds))
		if err != nil {
			return err
		}
		againstPython = fmt.Sprintf("%.1f | %.0f", rate(cpu), cpu.Seconds()/twoCores.CPU.Seconds())
	}
	fmt.Printf("| %s | %d | %.0f | %.0f | %.2f | %.2f | %.1f | %d, %d | %s |\n", f.name, large.filings, rate(twoCores.CPU), rate(peer),
		peer.Seconds()/twoCores.CPU.Seconds(), oneCore.Wall.Seconds()/twoCores.Wall.Seconds(), twoCores.Wall.Seconds()/tenth.Wall.Seconds(),
		tenth.PeakBytes>>20, twoCores.PeakBytes>>20, againstPython)
	if f.name == "NPORT-P" {
		return b.huge(ctx, newGenerator(f, seeds))
	}
	return nil
}

func (b bench) huge(ctx context.Context, g *generator) error {
	in, err := b.input(ctx, 1, func() *parquet.Document { return g.filing(0, *hugeMB*1e6) })
	if err != nil {
		return err
	}
	cost, err := b.parse(in, 2)
	if err == nil {
		fmt.Printf("\nOne N-PORT of %d MB: %.1f s, peak %d MiB\n", *hugeMB, cost.Wall.Seconds(), cost.PeakBytes>>20)
	}
	return err
}

// input is a data folder whose filings are stored and not parsed.
type input struct {
	folder  warehouse.Folder
	filings int
	bytes   int64
}

func (b bench) input(ctx context.Context, bytes int64, next func() *parquet.Document) (input, error) {
	folder, err := os.MkdirTemp(b.scratch, "")
	if err != nil {
		return input{}, err
	}
	return store(ctx, warehouse.Folder(folder), bytes, next)
}

// parse runs the binary on a copy of the folder.
func (b bench) parse(in input, cores int) (measure.Cost, error) {
	data := filepath.Join(b.scratch, "data")
	defer os.RemoveAll(data)
	if err := os.CopyFS(data, os.DirFS(string(in.folder))); err != nil {
		return measure.Cost{}, err
	}
	// GOMAXPROCS would not hold it to the cores, since calls into DuckDB run beside Go's share.
	command := exec.Command("taskset", "--cpu-list", fmt.Sprint("0-", cores-1), b.binary, "parse", "--json", "--data", data, "--source", b.scratch)
	cost, output, err := measure.Command(command)
	var summary struct{ Parsed int }
	if err == nil && (json.Unmarshal(output, &summary) != nil || summary.Parsed != in.filings) {
		err = fmt.Errorf("of %d filings, edgaretl reports %s", in.filings, output)
	}
	return cost, err
}
