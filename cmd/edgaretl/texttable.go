package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"
)

const (
	// The first rows set the widths, so that any number can follow. A wider cell there juts out.
	measuredRows  = 1000
	measuredBytes = 4 << 20

	narrowestCut = 20  // text is not cut shorter than this to fit a terminal
	widestPad    = 200 // one long footnote does not widen every row
	columnGap    = "  "
)

// textTable prints rows in aligned columns. To fit a terminal it cuts long text or, where
// that is not enough, prints a line for each value. Elsewhere it never cuts.
type textTable struct {
	out  io.Writer
	room int // the terminal's width, or 0

	columns   []textColumn
	rows      int64
	held      [][]string
	heldBytes int
	layout    func(row []string) string // nil until the widths are set
}

type textColumn struct {
	name     string
	isNumber bool
	width    int
	isCut    bool
}

func (t *textTable) addColumn(name string, isNumber bool) {
	name = printable(name)
	t.columns = append(t.columns, textColumn{name: name, isNumber: isNumber, width: runewidth.StringWidth(name)})
}

func (t *textTable) add(row []string) error {
	t.rows++
	for i := range row {
		row[i] = printable(row[i])
		t.heldBytes += len(row[i])
	}
	if t.held = append(t.held, row); t.layout == nil && len(t.held) < measuredRows && t.heldBytes < measuredBytes {
		return nil
	}
	return t.flush()
}

// flush prints the rows that are held.
func (t *textTable) flush() error {
	var text strings.Builder
	if t.layout == nil {
		text.WriteString(t.chooseLayout())
	}
	for _, row := range t.held {
		text.WriteString(t.layout(row))
	}
	t.held = t.held[:0]
	_, err := io.WriteString(t.out, text.String())
	return err
}

// chooseLayout returns the heading.
func (t *textTable) chooseLayout() string {
	for _, row := range t.held {
		for i, cell := range row {
			t.columns[i].width = max(t.columns[i].width, min(runewidth.StringWidth(cell), widestPad))
		}
	}
	if t.room > 0 && !t.fit() && len(t.held) > 0 {
		t.layout = t.record
		return ""
	}
	t.layout = t.line
	var names, rules []string
	for _, c := range t.columns {
		names, rules = append(names, c.name), append(rules, strings.Repeat("─", c.width))
	}
	return t.line(names) + t.line(rules)
}

// fit narrows the widest text until a line fits, and reports whether it does.
func (t *textTable) fit() bool {
	for {
		total, widest := -len(columnGap), &textColumn{width: narrowestCut}
		for i := range t.columns {
			c := &t.columns[i]
			if total += c.width + len(columnGap); !c.isNumber && c.width > widest.width {
				widest = c
			}
		}
		if total <= t.room || widest.width == narrowestCut {
			return total <= t.room
		}
		widest.width, widest.isCut = widest.width-1, true
	}
}

func (t *textTable) line(row []string) string {
	cells := make([]string, len(row))
	for i, c := range t.columns {
		switch {
		case c.isNumber:
			cells[i] = runewidth.FillLeft(row[i], c.width)
		case c.isCut:
			cells[i] = runewidth.FillRight(runewidth.Truncate(row[i], c.width, "…"), c.width)
		default:
			cells[i] = runewidth.FillRight(row[i], c.width)
		}
	}
	return strings.TrimRight(strings.Join(cells, columnGap), " ") + "\n"
}

func (t *textTable) record(row []string) string {
	width := 0
	for _, c := range t.columns {
		width = max(width, runewidth.StringWidth(c.name))
	}
	var text strings.Builder
	for i, c := range t.columns {
		fmt.Fprint(&text, runewidth.FillRight(c.name, width), columnGap, row[i], "\n")
	}
	return text.String() + "\n"
}
