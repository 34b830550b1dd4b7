// Command submissions compares loading a generated submissions.zip with merely
// unzipping it and checking it with json.Valid.
//
//	go run ./bench/submissions --scale 0.05
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"syscall"
	"time"

	"edgaretl/etl"
	"edgaretl/etl/warehouse"
)

var (
	scale   = flag.Float64("scale", 1, "the archive's size, where 1 is EDGAR's: a million members and 27 million rows")
	keep    = flag.String("keep", "", "keep submissions.zip and data/ in this `folder`, and use any that are there")
	profile = flag.String("cpuprofile", "", "write a profile of the load to this `file`")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	folder := *keep
	if folder == "" {
		if folder, err = os.MkdirTemp("", "submissions-"); err != nil {
			return err
		}
		defer os.RemoveAll(folder)
	}
	archive, err := filepath.Abs(filepath.Join(folder, "submissions.zip"))
	if err != nil {
		return err
	}
	if _, err := os.Stat(archive); errors.Is(err, fs.ErrNotExist) {
		if err := generate(archive, *scale); err != nil {
			return err
		}
	}
	baseline, err := measure(func() error { return unzipAndCheck(archive) })
	if err != nil {
		return err
	}
	fmt.Printf("unzip and json.Valid  %6.1f s  %6.1f CPU s\n", baseline.wall, baseline.cpu)
	loading, err := load(archive, warehouse.Folder(filepath.Join(folder, "data")))
	if err != nil {
		return err
	}
	fmt.Printf("load                  %6.1f s  %6.1f CPU s\n", loading.wall, loading.cpu)
	fmt.Printf("ratio (target 2)      %6.2f    %6.2f on %d cores\n", loading.wall/baseline.wall, loading.cpu/baseline.cpu, runtime.GOMAXPROCS(0))
	fmt.Printf("peak memory (target 2048 MiB)  %d MiB\n", peakMemory()>>20)
	return nil
}

func unzipAndCheck(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	var body bytes.Buffer
	var size int
	for _, member := range archive.File {
		content, err := member.Open()
		if err != nil {
			return err
		}
		body.Reset()
		if _, err := body.ReadFrom(content); errors.Join(err, content.Close()) != nil || !json.Valid(body.Bytes()) {
			return fmt.Errorf("%s is damaged", member.Name)
		}
		size += body.Len()
	}
	fmt.Printf("%d members, %d MB of JSON\n", len(archive.File), size/1e6)
	return nil
}

// load times what `edgaretl import` does before it masters and publishes.
func load(archive string, data warehouse.Folder) (took cost, err error) {
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return took, err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return took, err
		}
		defer pprof.StopCPUProfile()
	}
	ctx := context.Background()
	config := etl.Config{Command: "import", Folder: data, Warn: func(err error) { log.Print(err) }, Counters: &etl.Counters{}, Progress: &etl.Progress{}}
	err = etl.Do(ctx, config, func(p *etl.Pipeline) error {
		took, err = measure(func() error { return p.Import(ctx, []string{archive}) })
		return err
	})
	return took, err
}

type cost struct{ wall, cpu float64 }

func measure(work func() error) (cost, error) {
	debug.FreeOSMemory()
	start, cpuBefore := time.Now(), cpuSeconds()
	err := work()
	return cost{time.Since(start).Seconds(), cpuSeconds() - cpuBefore}, err
}

func usage() (u syscall.Rusage) {
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &u); err != nil {
		panic(err) // its arguments are constants
	}
	return u
}

func cpuSeconds() float64 {
	u := usage()
	return time.Duration(u.Utime.Nano() + u.Stime.Nano()).Seconds()
}

func peakMemory() int64 {
	if runtime.GOOS == "darwin" {
		return usage().Maxrss
	}
	return usage().Maxrss << 10
}
