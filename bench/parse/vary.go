package main

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"time"

	"github.com/zeebo/xxh3"

	"edgaretl/etl/table"
)

// template is a seed cut into values, so that it can be written again with others.
// Plain copies would compress, and hit caches, far better than real filings do.
type template []piece

type piece struct {
	text []byte
	kind kind
	hash uint64 // equal values stay equal within a filing
}

type kind int

const (
	fixed      kind = iota
	amount          // differs in every filing
	date            // follows the filing's
	identifier      // the same whenever the same party appears, as are the next two
	name
	prose
)

var (
	// An element's text, an attribute or a line of the header, each as its key and its value.
	keyedValue = regexp.MustCompile(`<([\w:]+)(?: [^<>]*[^<>/])?>([^<\s][^<]*)</|(\w+)="([^"]*)"|(?m:^\t+([A-Z 12]+):\t+(.+)$)`)

	kindsByKey = []struct {
		kind kind
		key  *regexp.Regexp
	}{
		{fixed, regexp.MustCompile(`(?i)^(id|version|encoding|schemaLocation|.*type|.*year.*|.*state.*|item|.*level|.*lei)$`)},
		{identifier, regexp.MustCompile(`(?i)cik|index key|zip|phone|cusip|figi|number|^ein$|id$`)},
		{name, regexp.MustCompile(`(?i)name|street|city|symbol|^title$`)},
		{prose, regexp.MustCompile(`(?i)note$|remarks|clarification`)},
	}
	isDate   = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
	isAmount = regexp.MustCompile(`^-?[\d.]{2,}$`)
	isCode   = regexp.MustCompile(`^[A-Z]{2}\w{9}\d$`) // an ISIN
)

func newTemplate(seed []byte) (t template) {
	end := 0
	for _, match := range keyedValue.FindAllSubmatchIndex(seed, -1) {
		for match = match[2:]; match[0] < 0; {
			match = match[4:]
		}
		key, value := seed[match[0]:match[1]], seed[match[2]:match[3]]
		if kind := kindOf(key, value); kind != fixed {
			t = append(t, piece{text: seed[end:match[2]]}, piece{value, kind, xxh3.Hash(bytes.ToUpper(value))})
			end = match[3]
		}
	}
	return append(t, piece{text: seed[end:]})
}

func kindOf(key, value []byte) kind {
	if isDate.Match(value) {
		return date
	}
	for _, k := range kindsByKey {
		if k.key.Match(key) {
			return k.kind
		}
	}
	switch {
	case isAmount.Match(value):
		return amount
	case isCode.Match(value):
		return identifier
	}
	return fixed
}

// write appends the template with the values of one party, or one security, on one day.
func (t template) write(out []byte, party uint64, day table.Date, fresh *rand.PCG) []byte {
	for _, p := range t {
		start := len(out)
		out = append(out, p.text...)
		value := out[start:]
		var own rand.PCG
		own.Seed(party, p.hash)
		switch p.kind {
		case amount:
			varyDigits(bytes.TrimRight(value, "0."), fresh, 0)
		case date:
			out = (day - table.Date(p.hash%5)).Time().AppendFormat(out[:start], time.DateOnly)
		case identifier:
			varyDigits(value, &own, 1)
		case name:
			varyDigits(value, &own, 0)
			varyWords(value, &own, func(nth int) bool { return nth < 2 })
		case prose:
			varyDigits(value, fresh, 0)
			varyWords(value, &own, func(int) bool { return own.Uint64()%6 == 0 })
		}
	}
	return out
}

// varyDigits keeps leading zeros, and that many digits after them. It stops at an entity.
func varyDigits(value []byte, random *rand.PCG, keep int) {
	value, _, _ = bytes.Cut(value, []byte("&#"))
	seen := 0
	for i, c := range value {
		if c < '0' || c > '9' || c == '0' && seen == 0 {
			continue
		}
		if seen++; seen == 1 && keep == 0 {
			value[i] = '1' + byte(random.Uint64()%9)
		} else if seen > keep {
			value[i] = '0' + byte(random.Uint64()%10)
		}
	}
}

// varyWords respells the chosen words, in the same length and case. Short ones, such as Inc, stay.
func varyWords(value []byte, random *rand.PCG, isChosen func(nth int) bool) {
	letters := [2]string{"BCDFGHKLMNPRSTVW", "AEIOU"}
	const lower = 'a' - 'A'
	nth := 0
	for word := range bytes.FieldsSeq(value) {
		if len(word) <= len("Corp") && nth > 0 || bytes.ContainsRune(word, '&') {
			continue
		}
		if nth++; !isChosen(nth - 1) {
			continue
		}
		for i, c := range word {
			if from := letters[i%2]; 'a' <= c|lower && c|lower <= 'z' {
				word[i] = from[random.Uint64()%uint64(len(from))] | c&lower
			}
		}
	}
}
