package sgml

import (
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// fields yields the lines of a header as keys and values, whether they read
// "KEY: value" or "<KEY>value" (some headers mix the two), and whether they end
// in LF, CRLF or a bare CR.
func fields(header []byte) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		text := strings.ReplaceAll(decoded(header), "\u00A0", " ")
		if strings.IndexByte(text, '\r') >= 0 {
			text = strings.ReplaceAll(text, "\r", "\n")
		}
		for line := range strings.Lines(text) {
			line, isTag := strings.CutPrefix(strings.TrimSpace(line), "<")
			separator := ":"
			if isTag {
				separator = ">"
			}
			if key, value, ok := strings.Cut(line, separator); ok && !yield(key, strings.TrimSpace(value)) {
				return
			}
		}
	}
}

// decoded takes a header for Latin-1 unless it is UTF-8, as one that an editor has saved is.
func decoded(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte decodes
	}
	return string(data)
}
