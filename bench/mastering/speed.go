package main

import (
	"context"
	"database/sql"
	_ "embed"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"edgaretl/bench/internal/measure"
	"edgaretl/etl/mdm"
	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/etl/warehouse"
)

var (
	//go:embed link_with_splink.py
	splinkScript string
	//go:embed export.sql
	exportSQL string
	//go:embed score.sql
	scoreSQL string
	//go:embed sizes.sql
	sizesSQL string
)

// bench runs its steps in order, and none after the first error.
type bench struct {
	ctx      context.Context
	edgaretl string
	scratch  string
	out      io.Writer
	err      error
}

func speed(ctx context.Context, u universe, python, scratch string, out io.Writer) error {
	b := &bench{ctx: ctx, scratch: scratch, out: out}
	b.edgaretl, b.err = measure.Build(scratch)
	companies, everything := warehouse.Folder(filepath.Join(scratch, "companies")), warehouse.Folder(filepath.Join(scratch, "everything"))

	b.addLEIs(companies, u.allLEIs())
	b.addFilers(companies, 0, u.companies, u.company)
	if b.err == nil {
		b.err = os.CopyFS(string(everything), os.DirFS(string(companies)))
	}
	ours := b.master("companies and LEIs", companies)
	b.query(companies, exportSQL)
	b.query(companies, scoreSQL, "ours.parquet")
	if python != "" {
		splink := b.measure("Splink, the same", python, "-c", splinkScript)
		b.query(companies, scoreSQL, "splink.parquet")
		b.compare("Splink against ours", splink, ours.Cost)
	}

	b.addFilers(everything, 0, u.people, insider)
	b.addFilings(everything, u, 0, u.filings)
	b.query(everything, sizesSQL)
	full := b.master("everything", everything)

	b.addLEIs(everything, u.changedLEIs())
	b.addFilers(everything, u.companies, u.companies/100, u.company)
	b.addFilers(everything, u.people, u.people/100, insider)
	b.addFilings(everything, u, u.filings, u.filings/100)
	change := b.master("1% change", everything)
	b.compare("1% change against everything", change.Cost, full.Cost)
	if b.err == nil {
		fmt.Fprintf(b.out, "%-30s %7.3f × wall\n", "  before their snapshots", change.pass.Seconds()/full.pass.Seconds())
	}
	b.addFilings(everything, u, u.filings+u.filings/100, u.filings/1000)
	b.master("a day's filings", everything)
	b.master("no change", everything)

	b.with(everything, func(w *warehouse.Warehouse) error {
		summary, err := mdm.Run(ctx, w, mdm.Options{Force: true, DryRun: true})
		if err == nil && summary.Rows() > 0 {
			return fmt.Errorf("a whole pass differs from the incremental one: %v", summary.Effects)
		}
		return err
	})
	return b.err
}

func (b *bench) with(folder warehouse.Folder, work func(*warehouse.Warehouse) error) {
	if b.err == nil {
		b.err = withWarehouse(b.ctx, folder, work)
	}
}

func (b *bench) addLEIs(folder warehouse.Folder, records iter.Seq[mdmtest.Registered]) {
	b.with(folder, func(w *warehouse.Warehouse) error {
		path := filepath.Join(b.scratch, "lei2.csv")
		if err := mdmtest.WriteGLEIF(path, records); err != nil {
			return err
		}
		cost, err := measure.Func(func() error { return loadGLEIF(b.ctx, w, path) })
		fmt.Fprintf(b.out, "%-30s %7.2f s wall %7.2f s CPU\n", "loading LEIs", cost.Wall.Seconds(), cost.CPU.Seconds())
		return err
	})
}

func (b *bench) addFilers(folder warehouse.Folder, first, count int, filer func(int) mdmtest.Filer) {
	b.add(folder, first, count, func(rows *mdmtest.Rows, n int) { rows.Filer(filer(n)) })
}

func (b *bench) addFilings(folder warehouse.Folder, u universe, first, count int) {
	b.add(folder, first, count, func(rows *mdmtest.Rows, n int) {
		for _, party := range u.filing(n) {
			rows.Mention(party)
		}
	})
}

func (b *bench) add(folder warehouse.Folder, first, count int, addOne func(*mdmtest.Rows, int)) {
	const flushBytes = 64 << 20
	b.with(folder, func(w *warehouse.Warehouse) (err error) {
		rows := mdmtest.NewRows()
		for n := first; n < first+count && err == nil; n++ {
			if addOne(rows, n); rows.Bytes() > flushBytes || n == first+count-1 {
				err = rows.Flush(b.ctx, w)
			}
		}
		return err
	})
}

// query runs SQL whose files are in the scratch folder, and prints the lines that it selects.
func (b *bench) query(folder warehouse.Folder, text string, parameters ...any) {
	b.with(folder, func(w *warehouse.Warehouse) error {
		if err := os.Chdir(b.scratch); err != nil {
			return err
		}
		return warehouse.Query(b.ctx, w, text, func(rows *sql.Rows) (err error) {
			for line := ""; err == nil && rows.Next(); {
				err = rows.Scan(&line)
				fmt.Fprintln(b.out, line)
			}
			return err
		}, parameters...)
	})
}

// mastering is what `edgaretl master` took, and how much of that came before its snapshot.
type mastering struct {
	measure.Cost
	pass time.Duration
}

// master times the command as users run it.
func (b *bench) master(name string, folder warehouse.Folder) (m mastering) {
	b.with(folder, func(w *warehouse.Warehouse) error {
		_, err := w.Publish(b.ctx) // as the commands that load the sources would have
		return err
	})
	if m.Cost = b.measure(name, b.edgaretl, "master", "--data", string(folder)); b.err != nil {
		return m
	}
	var began time.Time
	if began, b.err = snapshotBegan(folder); began.After(m.Began) {
		m.pass = began.Sub(m.Began)
		fmt.Fprintf(b.out, "%-30s %7.2f s wall\n", "  before its snapshot", m.pass.Seconds())
	}
	return m
}

// snapshotBegan reads the time in the name of the newest snapshot.
func snapshotBegan(folder warehouse.Folder) (time.Time, error) {
	path, err := os.Readlink(folder.Link())
	if err != nil {
		return time.Time{}, err
	}
	stamp, _, _ := strings.Cut(filepath.Base(path), "-")
	return time.Parse("20060102T150405.000Z", stamp)
}

func (b *bench) measure(name, program string, args ...string) (cost measure.Cost) {
	if b.err != nil {
		return cost
	}
	command := exec.CommandContext(b.ctx, program, args...)
	command.Dir = b.scratch
	if cost, _, b.err = measure.Command(command); b.err == nil {
		fmt.Fprintf(b.out, "%-30s %7.2f s wall %7.2f s CPU %6d MiB\n", name, cost.Wall.Seconds(), cost.CPU.Seconds(), cost.PeakBytes>>20)
	}
	return cost
}

func (b *bench) compare(name string, a, base measure.Cost) {
	if b.err == nil {
		fmt.Fprintf(b.out, "%-30s %7.3f × wall %7.3f × CPU\n", name, a.Wall.Seconds()/base.Wall.Seconds(), a.CPU.Seconds()/base.CPU.Seconds())
	}
}
