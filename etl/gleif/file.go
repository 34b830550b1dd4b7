package gleif

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zip"
)

// member is a CSV file, on its own or in a zip.
type member struct {
	name string
	open func() (io.ReadCloser, error)
	publication
}

// withMembers hands over the CSV files that a path holds. A zip is told by its bytes, not its name.
func withMembers(name string, use func([]member) error) error {
	archive, err := zip.OpenReader(name)
	if err != nil {
		if isZip(name) {
			return fmt.Errorf("the zip is cut off or damaged: %w", err)
		}
		plain := member{filepath.Base(name), func() (io.ReadCloser, error) { return os.Open(name) }, publicationOf(name)}
		// Only a zip proves that it is whole. A plain file may end early at a line's end, so it removes and completes nothing.
		plain.publication = publication{at: plain.at}
		return use([]member{plain})
	}
	defer archive.Close()
	var members []member
	for _, file := range archive.File {
		if base := path.Base(file.Name); strings.EqualFold(path.Ext(base), ".csv") && !strings.HasPrefix(base, ".") {
			members = append(members, member{base, file.Open, publicationOf(base)})
		}
	}
	if len(members) == 0 {
		return errors.New("the zip holds no .csv file; GLEIF's XML and JSON are not read")
	}
	return use(members)
}

func isZip(name string) bool {
	const magic = "PK\x03\x04"
	start := make([]byte, len(magic))
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false // opening it says why, and a pipe can be read only once
	}
	if file, err := os.Open(name); err == nil {
		defer file.Close()
		_, _ = io.ReadFull(file, start) // a shorter file is no zip
	}
	return string(start) == magic
}
