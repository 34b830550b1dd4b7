package edgar

import (
	"bytes"
	"regexp"

	"edgaretl/etl/sgml"
)

// Kind is what a saved file is.
type Kind int

// The kinds of file that EDGAR serves, and those that hold them.
const (
	Unknown Kind = iota
	Empty
	ErrorPage // which a downloader saved in place of the file
	Gzip
	Zip
	Tar
	Submission
	LoneDocument // of a submission, as EDGAR serves an .htm
	FormXML
	InformationTableXML
	SubmissionsJSON
	PageJSON
	FactsJSON
)

// IsJSON reports whether files of the kind are JSON.
func (k Kind) IsJSON() bool { return k == SubmissionsJSON || k == PageJSON || k == FactsJSON }

// HeadSize is how much of a file KindOf needs.
const HeadSize = 4096

// jsonKinds has the keys that only one kind of file starts with, in EDGAR's order or sorted.
var jsonKinds = map[string]Kind{
	"entityType": SubmissionsJSON, "filings": SubmissionsJSON, "addresses": SubmissionsJSON,
	"accessionNumber": PageJSON, "acceptanceDateTime": PageJSON,
	"facts": FactsJSON,
}

var xmlKinds = map[string]Kind{"edgarSubmission": FormXML, "ownershipDocument": FormXML, "informationTable": InformationTableXML}

var errorPageStart = regexp.MustCompile(`<Error>\s*<Code>|<title>SEC.gov \| (Request Rate Threshold Exceeded|Your Request Originates from an Undeclared|File Unavailable)`)

var jsonKey = regexp.MustCompile(`"(\w+)"\s*:`)

// KindOf tells a file by how it starts.
func KindOf(head []byte) Kind {
	const tarMagicAt = 257
	head = head[:min(len(head), HeadSize)]
	switch text := bytes.TrimLeft(head, "\uFEFF \t\r\n"); {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return Gzip
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return Zip
	case bytes.HasPrefix(text, []byte("<DOCUMENT>")):
		return LoneDocument
	case sgml.Is(head):
		return Submission
	case bytes.HasPrefix(head[min(len(head), tarMagicAt):], []byte("ustar")):
		return Tar
	case len(text) == 0 && len(head) < HeadSize:
		return Empty
	case bytes.HasPrefix(text, []byte("<")):
		if root := rootElement.FindSubmatch(text); root != nil {
			if kind := xmlKinds[string(root[1][bytes.IndexByte(root[1], ':')+1:])]; kind != Unknown {
				return kind
			}
		}
		if errorPageStart.Match(text) {
			return ErrorPage
		}
	case bytes.HasPrefix(text, []byte("{")):
		for key := jsonKey.FindSubmatchIndex(text); key != nil; key = jsonKey.FindSubmatchIndex(text) {
			if kind := jsonKinds[string(text[key[2]:key[3]])]; kind != Unknown {
				return kind
			}
			text = text[key[1]:]
		}
	}
	return Unknown
}
