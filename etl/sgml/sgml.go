// Package sgml reads EDGAR's complete submissions: the public .txt in its
// present and older shapes, and the Feed's .nc.
package sgml

import (
	"bytes"
	"errors"
)

// Submission is one filing's header and documents. It points into the bytes it was read from.
type Submission struct {
	Header
	Documents []Document
}

// Document is one file of a submission.
type Document struct {
	Type, Sequence, FileName, Description string

	Text  []byte // as filed; without its <XML> wrapper if IsXML
	IsXML bool
}

// ErrCutOff means that a submission lacks its closing tags.
var ErrCutOff = errors.New("the submission is cut off")

const signedEnd = "-----END PRIVACY-ENHANCED MESSAGE-----"

// envelopes are the ways that a submission starts and ends.
var envelopes = []struct{ first, last string }{
	{"<SEC-DOCUMENT>", "</SEC-DOCUMENT>"},
	{"<SUBMISSION>", "</SUBMISSION>"},
	{"-----BEGIN PRIVACY-ENHANCED MESSAGE-----", signedEnd},
	{"<IMS-DOCUMENT>", "</IMS-DOCUMENT>"},
	{"<SEC-HEADER>", "</DOCUMENT>"},
	{"<IMS-HEADER>", "</DOCUMENT>"},
	{"<DOCUMENT>", "</DOCUMENT>"},
}

// closingTag returns what must end a submission that starts as data does, or "".
func closingTag(data []byte) string {
	data = bytes.TrimLeft(data, "\uFEFF \t\r\n")
	for _, e := range envelopes {
		if bytes.HasPrefix(data, []byte(e.first)) {
			return e.last
		}
	}
	return ""
}

// Is reports whether data starts as a submission does.
func Is(data []byte) bool { return closingTag(data) != "" }

// Check returns an error unless data is a submission with its start and its end.
func Check(data []byte) error {
	const tailSize = 256
	last := closingTag(data)
	if last == "" {
		return errors.New("not an EDGAR submission")
	}
	if data = bytes.TrimSpace(data); !bytes.Contains(data[max(len(data)-tailSize, 0):], []byte(last)) {
		return ErrCutOff
	}
	return nil
}

// Read splits a submission. It does not trust the declared document count,
// which is often wrong, and it decodes no uuencoded document.
func Read(data []byte) (Submission, error) {
	if err := Check(data); err != nil {
		return Submission{}, err
	}
	header, rest, more := bytes.Cut(data, []byte("<DOCUMENT>"))
	s := Submission{Header: readHeader(header)}
	// The signed wrapper puts "- " before each line that starts with a dash (RFC 934).
	isSigned := closingTag(data) == signedEnd
	for more {
		var body []byte
		if body, rest, more = cutDocument(rest); !more {
			return Submission{}, ErrCutOff
		}
		d := readDocument(body)
		if d.IsXML && isSigned {
			d.Text = bytes.ReplaceAll(d.Text, []byte("\n- -"), []byte("\n-"))
		}
		if d.IsXML && s.mayBeFolded() {
			d.Text = unfold(d.Text)
		}
		s.Documents = append(s.Documents, d)
		_, rest, more = bytes.Cut(rest, []byte("<DOCUMENT>"))
	}
	return s, nil
}

// cutDocument cuts at the next </DOCUMENT> that starts a line or follows </TEXT>.
// It searches for the tag's tail, since "<" is the commonest byte in markup.
func cutDocument(data []byte) (document, rest []byte, found bool) {
	const head, tail = "</DOC", "UMENT>"
	for offset := 0; ; offset += len(tail) {
		i := bytes.Index(data[offset:], []byte(tail))
		if i < 0 {
			return nil, nil, false
		}
		offset += i
		before, closes := bytes.CutSuffix(data[:offset], []byte(head))
		if closes && (endsLine(before) || bytes.HasSuffix(bytes.TrimSpace(before), []byte("</TEXT>"))) {
			return before, data[offset+len(tail):], true
		}
	}
}

func endsLine(data []byte) bool {
	return bytes.HasSuffix(data, []byte("\n")) || bytes.HasSuffix(data, []byte("\r"))
}

func readDocument(body []byte) Document {
	var d Document
	tags, text, _ := bytes.Cut(body, []byte("<TEXT>"))
	for key, value := range fields(tags) {
		switch key {
		case "TYPE":
			d.Type = value
		case "SEQUENCE":
			d.Sequence = value
		case "FILENAME":
			d.FileName = value
		case "DESCRIPTION":
			d.Description = value
		}
	}
	d.Text = bytes.TrimSpace(bytes.TrimSuffix(bytes.TrimSpace(text), []byte("</TEXT>")))
	if xml, ok := bytes.CutPrefix(d.Text, []byte("<XML>")); ok {
		d.Text, d.IsXML = bytes.TrimSpace(bytes.TrimSuffix(xml, []byte("</XML>"))), true
	}
	return d
}

// mayBeFolded reports whether EDGAR may have broken the submission's long lines.
// It did so in the public .txt in 2010, and no longer in 2018.
func (h *Header) mayBeFolded() bool {
	return !h.IsFeed && h.FilingDate.Time().Year() < 2018
}

// unfold joins the lines that EDGAR broke at about 1,023 characters, even inside a tag.
func unfold(text []byte) []byte {
	const shortest, longest = 1022, 1024
	isBroken := false
	for rest := text; len(rest) >= shortest; {
		if i := bytes.LastIndexByte(rest[:shortest], '\n'); i >= 0 { // skip the short lines
			rest = rest[i+1:]
			continue
		}
		var line []byte
		line, rest, _ = bytes.Cut(rest, []byte("\n"))
		width := len(trimLineEnd(line))
		if width > longest {
			return text
		}
		isBroken = isBroken || width >= shortest
	}
	if !isBroken {
		return text
	}
	joined := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		if bare := trimLineEnd(line); len(bare) >= shortest {
			line = bare
		}
		joined = append(joined, line...)
	}
	return joined
}

func trimLineEnd(line []byte) []byte {
	return bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
}
