package edgar

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"edgaretl/etl/table"
)

// An accession number in a path, with its dashes or, as in EDGAR's folder names, without.
var accessionInPath = regexp.MustCompile(`^(?s:.*\D)?(\d{10})-?(\d{2})-?(\d{6})(?:\D|$)`)

// AccessionIn returns the last accession number in a path, or "".
func AccessionIn(path string) string {
	if found := accessionInPath.FindStringSubmatch(path); found != nil {
		return strings.Join(found[1:], "-")
	}
	return ""
}

// Clues are what a form's XML says of its filing. It has no accession number and no filing date.
type Clues struct {
	Form     string
	CIKs     []table.ID // under which EDGAR lists it
	SignedOn table.Date // by its last signer
}

// CluesIn reads a form's XML without parsing it.
func CluesIn(xml []byte) (clues Clues) {
	if types := slices.Concat(textsOf(xml, "submissionType"), textsOf(xml, "documentType")); len(types) > 0 {
		clues.Form = types[0]
	}
	// After the filer's own, <cik> is that of others, such as the managers in a 13F.
	filers := slices.Concat(textsOf(xml, "filerCik"), textsOf(xml, "cik"))
	for _, text := range slices.Concat(filers[:min(len(filers), 1)], textsOf(xml, "issuerCik", "issuerCIK", "rptOwnerCik")) {
		if cik := table.ID(0); cik.Parse(text) == nil {
			clues.CIKs = append(clues.CIKs, cik)
		}
	}
	dates := textsOf(xml, "signatureDate", "dateSigned", "noticeDate")
	if _, signatures, found := bytes.Cut(xml, []byte("signature")); found && len(dates) == 0 {
		dates = textsOf(signatures, "date")
	}
	for _, text := range dates {
		if day := table.Date(0); day.Parse(text) == nil {
			clues.SignedOn = max(clues.SignedOn, day)
		}
	}
	return clues
}

// textsOf returns the text of each element with one of the names, whatever its prefix.
func textsOf(xml []byte, names ...string) (texts []string) {
	for _, name := range names {
		for rest, endOfTag := xml, []byte(name+">"); ; {
			before, after, found := bytes.Cut(rest, endOfTag)
			if rest = after; !found {
				break
			}
			prefix := before[bytes.LastIndexByte(before, '<')+1:]
			if len(prefix) == 0 || prefix[0] != '/' && prefix[len(prefix)-1] == ':' {
				text, _, _ := bytes.Cut(after, []byte("<"))
				texts = append(texts, string(bytes.TrimSpace(text)))
			}
		}
	}
	return texts
}
