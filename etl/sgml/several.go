package sgml

import "bytes"

// IsSeveral reports whether data is submissions joined end to end, which Read would take for one with all their documents.
func IsSeveral(data []byte) bool {
	for {
		_, rest, found := cutDocument(data)
		if !found {
			return false
		}
		var between []byte
		if between, data, _ = bytes.Cut(rest, []byte("<DOCUMENT>")); bytes.Contains(between, []byte("ACCESSION")) {
			return true
		}
	}
}
