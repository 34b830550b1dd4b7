package sgml

import (
	"bytes"
	"strings"

	"edgaretl/etl/table"
)

// Start is what the first bytes of a submission say.
type Start struct {
	Header
	Text []byte // of the header

	// IsNotice marks a correction or a deletion, which stands for no filing's text.
	// The release of a filing that was private is not one, whatever else it is tagged as.
	IsNotice  bool
	NoticedOn table.Date
}

// ReadStart reads as much of a header as data holds.
func ReadStart(data []byte) Start {
	text, _, hasDocuments := bytes.Cut(data, []byte("<DOCUMENT>"))
	s := Start{Header: readHeader(text), Text: text}
	isRelease := hasDocuments && bytes.Contains(text, []byte("<PRIVATE-TO-PUBLIC>"))
	if s.IsNotice = s.IsDeletion || s.IsCorrection && !isRelease; s.IsNotice {
		for key, value := range fields(text) {
			if day, _, _ := strings.Cut(value, ":"); key == "TIMESTAMP" {
				s.NoticedOn = date(day)
			}
		}
	}
	return s
}

// Decoded returns the header as UTF-8, with a line feed after each line.
func (s *Start) Decoded() string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded(s.Text))
}
