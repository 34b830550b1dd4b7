package main

import (
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// printable escapes whatever in filed text could move a terminal's cursor or reorder its line.
func printable(text string) string { return escapeExcept(text, "") }

// printableLines is printable for text that has lines and tabs of its own.
func printableLines(text string) string { return escapeExcept(text, "\n\t") }

func escapeExcept(text, kept string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || strings.ContainsRune(kept, r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

// printableWriter is printableLines for a stream that ends with a line end.
type printableWriter struct {
	to   io.Writer
	rest []byte // of a line, which may stop inside a character
}

func (w *printableWriter) Write(text []byte) (int, error) {
	w.rest = append(w.rest, text...)
	end := bytes.LastIndexByte(w.rest, '\n') + 1
	_, err := io.WriteString(w.to, printableLines(string(w.rest[:end])))
	w.rest = w.rest[end:]
	return len(text), err
}
