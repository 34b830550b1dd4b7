// Package normalize brings names, addresses and phone numbers to one spelling,
// and hashes them into IDs. It keeps whatever tells two parties apart: the
// legal form, "Fund II", Jr.
package normalize

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxWords is how many words fit on the stack. Longer texts still work.
const maxWords = 12

// fold returns the words of text in upper case, without accents, one space
// apart. Apostrophes vanish, "&" reads AND, and "L.L.C." reads LLC.
func fold(text string) string {
	if folded := appendFolded(make([]byte, 0, 96), text); string(folded) != text {
		return string(folded)
	}
	return text
}

// appendFolded is fold into an empty buffer, which may be on the stack.
func appendFolded(out []byte, text string) []byte {
	if !isASCII(text) {
		text = withoutAccents(text)
	}
	for i := range len(text) {
		switch c := text[i]; {
		case capitals[c] != 0:
			out = append(out, capitals[c])
		case c == '\'' || c == '`' || c == '.' && isAlone(text, i-1) && isAlone(text, i+1):
		case c == '&':
			out = append(endWord(out), "AND "...)
		default:
			out = endWord(out)
		}
	}
	return bytes.TrimSuffix(out, []byte(" "))
}

func endWord(out []byte) []byte {
	if len(out) == 0 || out[len(out)-1] == ' ' {
		return out
	}
	return append(out, ' ')
}

// capitals has each byte of a word in upper case, and zero for the others.
var capitals = func() (upper [256]byte) {
	for i := range upper {
		if c := byte(i); 'a' <= c && c <= 'z' {
			upper[c] = c - 'a' + 'A'
		} else if isAlphanumeric(c) {
			upper[c] = c
		}
	}
	return upper
}()

// isAlphanumeric takes any byte of a multi-byte rune for a letter: withoutAccents leaves no others.
func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || isDigit(c) || c >= utf8.RuneSelf
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isAlone reports whether text[i] is a word of one letter.
func isAlone(text string, i int) bool {
	at := func(i int) bool { return 0 <= i && i < len(text) && isAlphanumeric(text[i]) }
	return at(i) && !isDigit(text[i]) && !at(i-1) && !at(i+1)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// ligatures are the Latin letters that Unicode does not decompose.
var ligatures = strings.NewReplacer("ß", "SS", "Æ", "AE", "Œ", "OE", "Ø", "O", "Ł", "L", "Đ", "D", "Þ", "TH", "’", "'", "‘", "'")

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 0x300 <= r && r <= 0x36f: // other scripts' marks are part of the letter
			return -1
		case r < utf8.RuneSelf || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return r
		}
		return ' '
	}, norm.NFKD.String(ligatures.Replace(strings.ToUpper(text))))
}

// appendWords appends the words of folded text.
func appendWords(words []string, folded string) []string {
	for folded != "" {
		var word string
		word, folded, _ = strings.Cut(folded, " ")
		words = append(words, word)
	}
	return words
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for word := range strings.SplitSeq(words, ",") {
		members[strings.TrimSpace(word)] = true
	}
	return members
}

// NA is missing here: it is a name, unless it is written N/A or N.A.
var junk = set(`N A, NONE, NULL, NIL, NOT APPLICABLE, NOT AVAILABLE, UNKNOWN, TBD, NO NAME, SEE REMARKS, SEE REMARKS BELOW,
	VARIOUS, ESTIMATED, PENDING, AUDITOR PENDING, ATTORNEY PENDING, TO BE DETERMINED`)

// IsJunk reports whether text stands for no value, as "N/A", "None", "-" and "XXXX" do.
func IsJunk(text string) bool {
	const longestJunk = 24
	if len(text) > longestJunk || text == "" {
		return text == ""
	}
	folded := appendFolded(make([]byte, 0, longestJunk), text)
	isMask := len(folded) > 2 && folded[0] == 'X' && len(bytes.Trim(folded, "X ")) == 0
	return len(folded) == 0 || junk[string(folded)] || isMask || string(folded) == "NA" && text != "Na"
}
