package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"edgaretl/etl/warehouse"
	"edgaretl/internal/testkit"
)

//go:embed sizes.sql
var sizesSQL string

// growWarehouse times a day's increment and the readers on a full warehouse.
func (b *bench) growWarehouse() {
	if _, err := os.Stat(b.path("full")); err != nil {
		b.buildWarehouses()
	}
	_, sizes := b.edgaretl("full", "", "sql", sizesSQL)
	b.printf("%s\n", sizes)

	day := (lastDay + 1).String()
	b.writeMirror("next-day", lastDay+1, 1, otherFilings)
	run := []string{"run", "--from", day, "--to", day}
	var seconds []float64
	for _, base := range []string{"one-day", "full"} {
		b.do(func() error { return os.RemoveAll(b.path("data")) })
		b.do(func() error { return os.CopyFS(b.path("data"), os.DirFS(b.path(base))) })
		copying := b.timeSnapshot("data")
		cost, _ := b.edgaretl("data", "next-day", run...)
		copied := copying()
		seconds = append(seconds, (cost.Wall - copied).Seconds())
		b.printf("a day's increment on %s: %.1f s, and %.1f s for the snapshot; peak %d MiB\n", base, (cost.Wall - copied).Seconds(), copied.Seconds(), cost.PeakBytes>>20)
	}
	b.printf("ratio (≤ 3): %.1f\n", seconds[1]/seconds[0])
	again, summary := b.edgaretl("data", "next-day", run...)
	b.printf("the same again: %.1f s; %s\n", again.Wall.Seconds(), summary)

	for _, args := range [][]string{{"status"}, {"show", "LRKS"}, {"show", "marsh ada"}} {
		cost, _ := b.edgaretl("data", "", args...)
		b.printf("%5.1f s  %s\n", cost.Wall.Seconds(), strings.Join(args, " "))
	}
	b.timeCookbook()
}

func (b *bench) buildWarehouses() {
	b.writeMirror("seed", lastDay, 1, otherFilings)
	b.edgaretl("one-day", "", "import", testkit.Root("testdata", "edgar", "Archives", "edgar", "data"))
	b.edgaretl("one-day", "seed", "run", "--from", lastDay.String())
	b.do(func() error { return os.CopyFS(b.path("full"), os.DirFS(b.path("one-day"))) })
	b.do(func() error { return inflate(warehouse.Folder(b.path("full")), lastDay, int(*scale*fullDays)) })
	cost, _ := b.edgaretl("full", "", "master", "--force")
	b.printf("master --force: %.0f s, peak %d MiB\n", cost.Wall.Seconds(), cost.PeakBytes>>20)
}

// timeSnapshot watches a data folder. The function that it returns says for how long a snapshot was being written.
func (b *bench) timeSnapshot(data string) func() time.Duration {
	ctx, stop := context.WithCancel(context.Background())
	took := make(chan time.Duration)
	go func() {
		var total time.Duration
		for last := time.Now(); ctx.Err() == nil; last = time.Now() {
			time.Sleep(5 * time.Millisecond)
			if partial, _ := filepath.Glob(b.path(data + "/snapshots/*.partial")); len(partial) > 0 {
				total += time.Since(last)
			}
		}
		took <- total
	}()
	return func() time.Duration {
		stop()
		return <-took
	}
}

var recipe = regexp.MustCompile("(?s)\n#+ ([^\n]+)\n[^#]*?```sql\n(.*?)```")

func (b *bench) timeCookbook() {
	b.do(func() error {
		cookbook, err := os.ReadFile(testkit.Root("docs", "cookbook.md"))
		for _, match := range recipe.FindAllStringSubmatch(string(cookbook), -1) {
			cost, output := b.edgaretl("data", "", "sql", "--format", "csv", match[2])
			b.printf("%5.1f s  %s\n", cost.Wall.Seconds(), fmt.Sprintf("%s (%d rows)", match[1], strings.Count(output, "\n")-1))
		}
		if b.err != nil {
			return b.err
		}
		return err
	})
}
