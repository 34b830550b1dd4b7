package etl

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zip"
)

// An archive may unpack to mostExpansion times its size, and freeExpansion
// bytes more. The SEC's own stay under 20 times, and have a million members.
const (
	mostExpansion = 200
	freeExpansion = 64 << 20
	mostMembers   = 3_000_000
)

var errExpansion = fmt.Errorf("it unpacks to over %d times its size, which no EDGAR archive does; if it is sound, unpack it and import the files", mostExpansion)

func expansionLimit(size int64) int64 { return freeExpansion + mostExpansion*size }

// zipArchive is an open zip file within the limits. Its members' names are only ever labels.
type zipArchive struct {
	io.Closer
	path    string
	members []*zip.File // in the order of their names
}

func openZip(path string) (*zipArchive, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, badFile{err}
	}
	members, err := zipMembers(file)
	if err != nil {
		return nil, badFile{errors.Join(err, file.Close())}
	}
	return &zipArchive{file, path, members}, nil
}

func zipMembers(file *os.File) ([]*zip.File, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	directory, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("the zip file is cut off or damaged: %w", err)
	} else if len(directory.File) > mostMembers {
		return nil, fmt.Errorf("it has more than the limit of %d members", mostMembers)
	}
	room := uint64(expansionLimit(info.Size()))
	for _, member := range directory.File {
		if member.UncompressedSize64 > room {
			return nil, errExpansion
		}
		room -= member.UncompressedSize64
	}
	members := slices.DeleteFunc(directory.File, func(member *zip.File) bool { return strings.HasSuffix(member.Name, "/") })
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return members, nil
}

// keep leaves only the members with a wanted name.
func (z *zipArchive) keep(wanted func(name string) bool) {
	z.members = slices.DeleteFunc(z.members, func(member *zip.File) bool { return !wanted(member.Name) })
}

// file returns a member. Reading it fails on a wrong checksum, or on more bytes than it declares.
func (z *zipArchive) file(member *zip.File) savedFile {
	return savedFile{name: z.path + "/" + member.Name, size: int64(member.UncompressedSize64), open: member.Open}
}

// files yields the members, once.
func (z *zipArchive) files(yield func(savedFile) bool) {
	for i, member := range z.members {
		z.members[i] = nil // a million of them take 300 MB
		if !yield(z.file(member)) {
			return
		}
	}
}

// gunzipped returns the content of a gzip file, which fails at the limit of expansion. Its size is not known.
func gunzipped(f savedFile) savedFile {
	return savedFile{name: f.name, size: unknownSize, open: func() (io.ReadCloser, error) {
		packed, err := f.open()
		if err != nil {
			return nil, err
		}
		content, err := gzip.NewReader(packed)
		if err != nil {
			return nil, errors.Join(err, packed.Close())
		}
		return &expansion{Closer: packed, content: content, room: expansionLimit(f.size)}, nil
	}}
}

type expansion struct {
	io.Closer
	content io.Reader
	room    int64
}

func (e *expansion) Read(p []byte) (int, error) {
	n, err := e.content.Read(p)
	if e.room -= int64(n); e.room < 0 {
		return 0, errExpansion
	}
	return n, err
}
