package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"edgaretl/etl/edgar"
	"edgaretl/internal/edgartest"
)

// feedDay compares storing a day's selected filings with the least that a request for each can take.
func feedDay(b bench) error {
	filings, selected := scaled(3600), scaled(1500)
	unpacked, err := writeDay(b.mirror, filings, selected)
	if err != nil {
		return err
	}
	archive, err := os.Stat(filepath.Join(b.mirror, edgar.FeedArchive(newestDay).Path))
	if err != nil {
		return err
	}
	var stages [3]outcome
	var seconds float64
	for i, stage := range []string{"index", "fetch", "parse"} {
		if stages[i], err = b.edgaretl(stage, "--from", newestDay.String()); err != nil {
			return err
		}
		seconds += stages[i].Wall.Seconds()
	}
	index, fetch, parse := stages[0], stages[1], stages[2]
	oneByOne := float64(selected) / requestsPerSecond
	fmt.Printf("feed: %d of %d filings, in an archive of %d MB that unpacks to %d MB\n", selected, filings, archive.Size()/1e6, unpacked/1e6)
	fmt.Printf("  one by one, at least     %6.1f s\n", oneByOne)
	fmt.Printf("  index, fetch and parse   %6.1f s = %.1f + %.1f + %.1f\n", seconds, index.Wall.Seconds(), fetch.Wall.Seconds(), parse.Wall.Seconds())
	fmt.Printf("  the download alone       %6.1f s\n", float64(archive.Size())/bytesPerSecond)
	fmt.Printf("  ratio (target 4)         %6.2f\n", oneByOne/seconds)
	fmt.Printf("  fetch took %d requests, %.1f CPU s and %d MiB\n", len(fetch.requests), fetch.CPU.Seconds(), fetch.PeakBytes>>20)
	return errors.Join(fetch.expect("downloaded", selected), parse.expect("parsed", selected))
}

// writeDay writes a mirror whose bulk is in its Feed archive alone, and returns that archive's size unpacked.
func writeDay(root string, filings, selected int) (unpacked int, err error) {
	var mirror edgartest.Mirror
	exhibits := newExhibits()
	members := func(yield func([]byte) bool) {
		for _, n := range exhibits.random.Perm(filings) {
			text, size := edgartest.Form8K(n, newestDay), int(exhibits.random.ExpFloat64()*2.4e6)
			if n < selected {
				// Most are a few kilobytes, and a tenth are as large as a fund's report.
				if text = edgartest.Form4(n, newestDay); n%10 > 0 {
					size = 5e3
				} else {
					size /= 4
				}
			}
			mirror.Add(text)
			member := exhibits.addTo(edgartest.InFeed(text), size)
			if unpacked += len(member); !yield(member) {
				return
			}
		}
	}
	if err := edgartest.WriteFeed(root, newestDay, members); err != nil {
		return 0, err
	}
	return unpacked, mirror.Write(root)
}

// exhibits gives text that packs about five to one: tables in HTML, and uuencoded pictures.
type exhibits struct {
	random *rand.Rand
	text   []byte // far longer than what gzip looks back over, so it can be used again
}

func newExhibits() *exhibits {
	e := &exhibits{random: rand.New(rand.NewPCG(1, 1))}
	for len(e.text) < 16<<20 {
		for range 2000 {
			e.text = fmt.Appendf(e.text, `<td style="padding:0 %dpt;text-align:right"><ix:nonFraction contextRef="c-%d" decimals="-3">%d,%03d</ix:nonFraction></td>`+"\r",
				e.random.IntN(4), e.random.IntN(400), e.random.IntN(1000), e.random.IntN(1000))
		}
		for range 800 {
			e.text = append(e.text, 'M')
			for range 60 {
				e.text = append(e.text, byte(' '+e.random.IntN(64)))
			}
			e.text = append(e.text, '\r')
		}
	}
	return e
}

// addTo adds an exhibit of about that size to a Feed member.
func (e *exhibits) addTo(member []byte, size int) []byte {
	const end = "</SUBMISSION>\r"
	size = min(size, len(e.text)-1)
	return fmt.Appendf(bytes.TrimSuffix(member, []byte(end)), "<DOCUMENT>\r<TYPE>EX-99\r<SEQUENCE>2\r<TEXT>\r%s\r</TEXT>\r</DOCUMENT>\r%s",
		e.text[e.random.IntN(len(e.text)-size):][:size], end)
}
