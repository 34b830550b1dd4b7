// Command submissions compares `edgaretl submissions --via bulk` on a generated
// submissions.zip with merely unzipping that and checking it with json.Valid.
//
//	go run ./bench/submissions --scale 0.05
package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"edgaretl/bench/internal/measure"
)

var (
	scale = flag.Float64("scale", 1, "the archive's size, where 1 is EDGAR's: a million members and 27 million rows")
	keep  = flag.String("keep", "", "keep the archive and the warehouse in this `folder`, and use an archive that is there")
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
	source, data := filepath.Join(folder, "source"), filepath.Join(folder, "data")
	archive := filepath.Join(source, "Archives/edgar/daily-index/bulkdata/submissions.zip")
	if err := errors.Join(os.RemoveAll(data), os.MkdirAll(filepath.Dir(archive), 0o755)); err != nil {
		return err
	}
	if _, err := os.Stat(archive); errors.Is(err, fs.ErrNotExist) {
		if err := generate(archive, *scale); err != nil {
			return err
		}
	}
	binary, err := measure.Build(folder)
	if err != nil {
		return err
	}
	baseline, err := measure.Func(func() error { return unzipAndCheck(archive) })
	if err != nil {
		return err
	}
	load, summary, err := measure.Command(exec.Command(binary, "submissions", "--via", "bulk", "--source", source, "--data", data))
	if err != nil {
		return err
	}
	fmt.Printf("%s", summary)
	fmt.Printf("unzip and json.Valid  %6.1f s  %6.1f CPU s\n", baseline.Wall.Seconds(), baseline.CPU.Seconds())
	fmt.Printf("load and publish      %6.1f s  %6.1f CPU s\n", load.Wall.Seconds(), load.CPU.Seconds())
	fmt.Printf("ratio (target 2)      %6.2f    %6.2f on %d cores\n",
		load.Wall.Seconds()/baseline.Wall.Seconds(), load.CPU.Seconds()/baseline.CPU.Seconds(), runtime.GOMAXPROCS(0))
	fmt.Printf("peak memory (target 2048 MiB)  %d MiB\n", load.PeakBytes>>20)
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
