package etl

import (
	"archive/tar"
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"

	"edgaretl/etl/edgar"
)

// decodeLoose leaves archives to their step, where one at a time is unpacked.
func (im *importer) decodeLoose(f savedFile) step {
	return im.decode(f, map[edgar.Kind]step{
		edgar.Zip: func(ctx context.Context) error { return im.addZip(ctx, f.name) },
		edgar.Tar: func(ctx context.Context) error { return im.addTar(ctx, f, f.size) },
		edgar.Gzip: func(ctx context.Context) error {
			content := gunzipped(f)
			return im.decode(content, map[edgar.Kind]step{edgar.Tar: func(ctx context.Context) error { return im.addTar(ctx, content, f.size) }})(ctx)
		},
	})
}

// addTar makes one pass over a Feed archive or any other. What comes before a fault stays loaded.
func (im *importer) addTar(ctx context.Context, f savedFile, sizeOnDisk int64) error {
	archive, err := f.open()
	if err != nil {
		return badFile{err}
	}
	defer archive.Close()
	content, room := bufio.NewReaderSize(archive, 256<<10), expansionLimit(sizeOnDisk)
	for members := tar.NewReader(content); ctx.Err() == nil; {
		header, err := members.Next()
		switch {
		case errors.Is(err, io.EOF):
			return checkEnd(content)
		case err != nil:
			return badFile{err}
		case header.Size > room: // a sparse member takes no room in the archive
			return badFile{errExpansion}
		case header.Typeflag != tar.TypeReg:
			continue
		}
		room -= header.Size
		member := savedFile{
			name: f.name + "/" + header.Name, size: header.Size, opensOnce: true,
			open: func() (io.ReadCloser, error) { return io.NopCloser(members), nil },
		}
		if err := im.skipIfBad(member.name, im.decode(member, nil)(ctx)); err != nil {
			return err
		}
		im.Progress.Advance(1)
		if err := checkSequel(members, content); err != nil {
			return badFile{err}
		}
	}
	return context.Cause(ctx)
}

// checkSequel notices an archive that is cut off between members, which package tar takes for its end.
func checkSequel(member io.Reader, archive *bufio.Reader) error {
	const endMark = 1024
	if _, err := io.Copy(io.Discard, member); err != nil {
		return err
	}
	_, err := archive.Peek(endMark)
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

// checkEnd reads on to the end of a tar archive, since gzip has its checksum there.
func checkEnd(content io.Reader) error {
	switch _, err := io.Copy(io.Discard, content); {
	case errors.Is(err, gzip.ErrChecksum):
		return badFile{errors.New("it is damaged, as some of what it gave may be; importing a sound copy replaces that")}
	case err != nil:
		return badFile{err}
	}
	return nil
}

func (im *importer) addZip(ctx context.Context, path string) error {
	archive, err := openZip(path)
	if err != nil {
		return err
	}
	if isSubmissionsArchive(archive) {
		defer archive.Close()
		defer im.Progress.Begin("import")
		im.Counters.Add(Files, int64(len(archive.members)))
		return im.loadSubmissionsArchive(ctx, archive, false)
	}
	bareBefore := len(im.bare)
	err = im.readFiles(ctx, archive.files, func(member savedFile) step { return im.decode(member, nil) })
	if len(im.bare) == bareBefore {
		return cmp.Or(err, archive.Close())
	}
	im.archives = append(im.archives, archive)
	return err
}

// isSubmissionsArchive tells the SEC's own, which vouches for all of EDGAR, from a
// zip file that a user has made, and from that of facts, whose names are alike.
func isSubmissionsArchive(archive *zipArchive) bool {
	const fewestMembers = 500_000
	if filepath.Base(archive.path) != "submissions.zip" && len(archive.members) < fewestMembers {
		return false
	}
	for _, member := range archive.members {
		if isFiler := strings.HasPrefix(member.Name, "CIK") && strings.HasSuffix(member.Name, ".json"); !isFiler && member.Name != "placeholder.txt" {
			return false
		}
	}
	for _, member := range archive.members {
		if kind, _, err := archive.file(member).sniff(); err == nil && kind.IsJSON() {
			return kind != edgar.FactsJSON
		}
	}
	return false
}
