package edgar

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
)

// IsAccession reports whether text is an accession number with its dashes, such as 0000320193-24-000123.
func IsAccession(text string) bool { return hasShape(text, "0000000000-00-000000") }

// hasShape reports whether text has a digit for each 0 of shape, and a dash for each dash.
func hasShape(text, shape string) bool {
	if len(text) != len(shape) {
		return false
	}
	for i := range len(shape) {
		if isDigit := '0' <= text[i] && text[i] <= '9'; shape[i] == '0' && !isDigit || shape[i] == '-' && text[i] != '-' {
			return false
		}
	}
	return true
}

// ParseAccession reads an accession number with or without its dashes.
func ParseAccession(text string) (string, error) {
	accession := text
	if len(text) == 18 {
		accession = text[:10] + "-" + text[10:12] + "-" + text[12:]
	}
	if !IsAccession(accession) {
		return "", fmt.Errorf("%q is not an accession number such as 0000320193-24-000123", text)
	}
	return accession, nil
}

// WholeSubmission asks for a filing's .txt: its header and all its documents.
func WholeSubmission(cik table.ID, accession string) Request {
	return Request{Path: fmt.Sprintf("Archives/edgar/data/%d/%s.txt", cik, accession), Check: sgml.Check}
}

var xmlFileName = regexp.MustCompile(`^\w[\w.-]*\.(?i:xml)$`)

// PrimaryXML asks for a filing's primary document as its submissions file names it, if that is XML.
func PrimaryXML(cik table.ID, accession, listed string) (Request, bool) {
	// A folder before the name, such as xslF345X05/, is that of the HTML rendering.
	name := path.Base(listed)
	folder := strings.ReplaceAll(accession, "-", "")
	return Request{Path: fmt.Sprintf("Archives/edgar/data/%d/%s/%s", cik, folder, name), Check: CheckXML}, xmlFileName.MatchString(name)
}

var rootElement = regexp.MustCompile(`^(?s:\x{FEFF}|\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>)*<([\w:.-]+)`)

// CheckXML returns an error unless body is a whole XML document and no error
// page. Whether it is well formed is left to the parser.
func CheckXML(body []byte) error {
	const tailSize = 1024
	root := rootElement.FindSubmatch(body)
	if root == nil || bytes.EqualFold(root[1], []byte("html")) || string(root[1]) == "Error" {
		return errors.New("not an XML filing")
	}
	tail := body[max(len(bytes.TrimRight(body, " \t\r\n"))-tailSize, 0):]
	if _, after, closes := bytes.Cut(tail, append([]byte("</"), root[1]...)); !closes || !bytes.Contains(after, []byte(">")) {
		return errors.New("the XML is cut off")
	}
	return nil
}
