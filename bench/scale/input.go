package main

import (
	"fmt"
	"os"

	"edgaretl/bench/internal/measure"
)

// growInput times each command on some days of filings, and on ten times as many.
func (b *bench) growInput() {
	names, days := []string{"run", "import", "verify", "export"}, max(int(10**scale), 1)
	var costs [2][]measure.Cost
	for i, count := range []int{days, 10 * days} {
		mirror, data := fmt.Sprint("mirror-", count), fmt.Sprint("data-", count)
		first := b.writeMirror(mirror, lastDay, count, 0)
		for _, command := range []struct {
			data string
			args []string
		}{
			{data, []string{"run", "--from", first.String()}},
			{"imported", []string{"import", b.path(mirror + "/Archives/edgar/data")}},
			{data, []string{"verify"}},
			{data, []string{"export", "--out", b.path(data + "/lake")}},
		} {
			cost, _ := b.edgaretl(command.data, mirror, command.args...)
			costs[i] = append(costs[i], cost)
		}
		b.do(func() error { return os.RemoveAll(b.path("imported")) })
	}
	b.printf("| Command | %d filings | %d filings | Ratio (≤ 11) | Peak MiB |\n|---|--:|--:|--:|--:|\n", days*dailyDocuments, 10*days*dailyDocuments)
	for i, name := range names {
		small, large := costs[0][i], costs[1][i]
		b.printf("| `%s` | %.1f s | %.1f s | %.1f | %d, %d |\n", name, small.Wall.Seconds(), large.Wall.Seconds(),
			large.Wall.Seconds()/small.Wall.Seconds(), small.PeakBytes>>20, large.PeakBytes>>20)
	}
}
