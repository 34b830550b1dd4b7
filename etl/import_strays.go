package etl

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"edgaretl/etl/edgar"
)

const nestedArchive = "it is an archive inside an archive; unpack the outer one"

// strayKinds are those that an import passes over, with the reason.
var strayKinds = map[edgar.Kind]string{
	edgar.Unknown:      "it does not start as a submission, a form's XML, or the JSON of submissions or facts does",
	edgar.Empty:        "it is empty",
	edgar.LoneDocument: "it has no header to say which filing it is of; import the complete submission",
	edgar.Zip:          nestedArchive,
	edgar.Gzip:         nestedArchive,
	edgar.Tar:          nestedArchive,
}

// strays are the files that an import does not recognise. It names the first of
// each extension, so that a page saved beside every filing hides no odd file.
type strays struct {
	named       []error
	byExtension map[string]int
}

const straysNamedPerExtension = 20

func (s *strays) add(name, reason string) {
	if s.byExtension == nil {
		s.byExtension = map[string]int{}
	}
	extension := filepath.Ext(name)
	if s.byExtension[extension]++; s.byExtension[extension] <= straysNamedPerExtension {
		s.named = append(s.named, fmt.Errorf("%s: not recognised: %s", name, reason))
	}
}

func (s *strays) report(warn func(error)) {
	for _, err := range s.named {
		warn(err)
	}
	for _, extension := range slices.Sorted(maps.Keys(s.byExtension)) {
		if more := s.byExtension[extension] - straysNamedPerExtension; more > 0 {
			warn(fmt.Errorf("and %d more files named *%s that were not recognised", more, extension))
		}
	}
}
