package query

import (
	"regexp"
	"strings"
)

// token matches what may hold a semicolon that ends nothing, or else a word or one character.
// Block comments nest and dollar quotes have tags, so only their openings are matched.
var token = regexp.MustCompile(`^(?s:--[^\n\r]*|/\*|[eE]'(?:[^'\\]|\\.|'')*'|'[^']*'|"[^"]*"|\$(?:[\pL_][\pL\d_]*)?\$|[\pL\d_][\pL\d_$]*|.)`)

// split returns a script's statements, without their semicolons. The driver has no call for this.
func split(script string) (statements []string) {
	start, isEmpty := 0, true
	for at := 0; at < len(script); {
		text := token.FindString(script[at:])
		at += len(text)
		switch {
		case text == ";":
			if !isEmpty {
				statements = append(statements, script[start:at-1])
			}
			start, isEmpty = at, true
		case text == "/*":
			length, isClosed := commentLength(script[at:])
			at, isEmpty = at+length, isEmpty && isClosed
		case len(text) > 1 && text[0] == '$':
			_, rest, _ := strings.Cut(script[at:], text)
			at, isEmpty = len(script)-len(rest), false
		case strings.TrimSpace(text) != "" && !strings.HasPrefix(text, "--"):
			isEmpty = false
		}
	}
	if !isEmpty {
		statements = append(statements, script[start:])
	}
	return statements
}

// commentLength measures the rest of a block comment.
func commentLength(text string) (length int, isClosed bool) {
	for depth := 1; depth > 0; {
		switch rest := text[length:]; {
		case rest == "":
			return length, false
		case strings.HasPrefix(rest, "/*"):
			depth, length = depth+1, length+2
		case strings.HasPrefix(rest, "*/"):
			depth, length = depth-1, length+2
		default:
			length++
		}
	}
	return length, true
}
