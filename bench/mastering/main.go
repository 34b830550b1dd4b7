// Command mastering measures how fast and how right mastering is. See docs/mastering.md.
//
//	go run ./bench/mastering speed [-scale 0.05] [-python PYTHON]
//	go run ./bench/mastering accuracy FOLDER
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"

	"edgaretl/etl/gleif"
	"edgaretl/etl/warehouse"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "mastering:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	scratch, err := os.MkdirTemp("", "edgaretl-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	switch {
	case len(args) == 2 && args[0] == "accuracy":
		return accuracy(ctx, args[1], scratch, os.Stdout)
	case len(args) > 0 && args[0] == "speed":
		flags := flag.NewFlagSet("speed", flag.ExitOnError)
		scale := flags.Float64("scale", 1, "the share of full size: 1M CIKs, 5M roles and 3.4M LEIs")
		python := flags.String("python", "", "a Python that has Splink 4; without it Splink is left out")
		_ = flags.Parse(args[1:]) // it exits on an error
		return speed(ctx, newUniverse(*scale), *python, scratch, os.Stdout)
	}
	return errors.New("usage: mastering speed [-scale N] [-python PYTHON] | mastering accuracy FOLDER")
}

func withWarehouse(ctx context.Context, folder warehouse.Folder, work func(*warehouse.Warehouse) error) error {
	w, err := warehouse.Open(ctx, folder)
	if err != nil {
		return err
	}
	return errors.Join(work(w), w.Close())
}

func loadGLEIF(ctx context.Context, w *warehouse.Warehouse, path string) error {
	_, err := gleif.Load(ctx, w, []string{path}, func(int64) {})
	return errors.Join(err, os.Remove(path))
}
