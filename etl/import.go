package etl

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"edgaretl/etl/edgar"
	"edgaretl/etl/sgml"
	"edgaretl/etl/warehouse"
)

// The counters of an import.
const (
	Files        Counter = "files"        // of a kind that it takes, in archives too
	Unrecognised Counter = "unrecognised" // all others
)

// importedURL starts the URL of every imported document.
const importedURL = "file://"

// importer is the state of one import.
type importer struct {
	*Pipeline
	documents   *loader
	submissions *submissionsFiles
	facts       *factsFiles

	// The first copy of a filing counts. Otherwise two would replace each other in every import.
	seen         map[uint64]bool
	bare         []bareFile // for when the ledger has all that the other files can tell it
	archives     []*zipArchive
	unrecognised []error
}

// Import loads saved EDGAR files and folders of them, which it tells apart by content. The paths are absolute.
func (p *Pipeline) Import(ctx context.Context, paths []string) error {
	facts, err := p.newFactsFiles(ctx)
	if err != nil {
		return err
	}
	im := &importer{Pipeline: p, submissions: p.newSubmissionsFiles(), facts: facts, seen: map[uint64]bool{}}
	defer im.close()
	p.Progress.Begin("import")
	err = p.load(ctx, loadOptions{parse: true, skipUnchanged: true}, func(ctx context.Context, into *loader) error {
		im.documents = into
		if err := errors.Join(p.readFiles(ctx, p.walk(paths), im.decodeLoose), facts.flush(ctx)); err != nil {
			return err
		}
		if err := im.submissions.finish(ctx); err != nil {
			return err
		}
		<-into.handOver()
		return im.addBareFiles(ctx)
	})
	if err == nil && len(im.seen) > 0 {
		err = p.warehouse.Write(ctx, func(tx *warehouse.Tx) error {
			return tx.Exec(ctx, "import/add_parties.sql", warehouse.Args{"url": importedURL})
		})
	}
	if err == nil && p.Counters.Get(Files)+p.Counters.Get(Failed) == 0 {
		return errors.New("found nothing to import")
	}
	return err
}

// close names the unrecognised files last, so that they crowd out no failure.
func (im *importer) close() {
	im.submissions.spool.close()
	for _, archive := range im.archives {
		archive.Close()
	}
	for _, err := range im.unrecognised {
		im.Warn(err)
	}
	if more := im.Counters.Get(Unrecognised) - int64(len(im.unrecognised)); more > 0 {
		im.Warn(fmt.Errorf("and %d more files that were not recognised", more))
	}
}

func (im *importer) passOver(name, reason string) {
	const mostNamed = 40
	if im.Counters.Add(Unrecognised, 1); len(im.unrecognised) < mostNamed {
		im.unrecognised = append(im.unrecognised, fmt.Errorf("%s: not recognised: %s", name, reason))
	}
}

var errNotAFile = errors.New("it is not a plain file; a link to a folder is followed only if it is given as a path")

// walk yields the files under the paths in the order of their names, but for those of the data folder.
func (p *Pipeline) walk(paths []string) iter.Seq[savedFile] {
	data, _ := os.Stat(string(p.Folder)) // it is open
	return func(yield func(savedFile) bool) {
		var visit func(path string, mayBeFolder bool) bool
		visit = func(path string, mayBeFolder bool) bool {
			var entries []fs.DirEntry
			info, err := os.Stat(path)
			switch {
			case err != nil:
			case info.Mode().IsRegular():
				return yield(savedFile{name: path, size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(path) }})
			case !info.IsDir() || !mayBeFolder:
				err = errNotAFile
			case !os.SameFile(info, data):
				entries, err = os.ReadDir(path)
			}
			if err != nil {
				return yield(savedFile{name: path, open: func() (io.ReadCloser, error) { return nil, err }})
			}
			return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !visit(filepath.Join(path, entry.Name()), entry.IsDir()) })
		}
		for _, path := range paths {
			if !visit(path, true) {
				return
			}
		}
	}
}

// decodeLoose leaves archives to their step, where one at a time is unpacked.
func (im *importer) decodeLoose(f savedFile) step {
	return im.decode(f, map[edgar.Kind]step{
		edgar.Zip: func(ctx context.Context) error { return im.addZip(ctx, f.name) },
		edgar.Tar: func(ctx context.Context) error { return im.addFeed(ctx, f) },
		edgar.Gzip: func(ctx context.Context) error {
			content := gunzipped(f)
			return im.decode(content, map[edgar.Kind]step{edgar.Tar: func(ctx context.Context) error { return im.addFeed(ctx, content) }})(ctx)
		},
	})
}

// decode runs beside other calls of itself, so it leaves all changes to the step that it returns.
func (im *importer) decode(f savedFile, archives map[edgar.Kind]step) step {
	var kind edgar.Kind
	var body []byte
	err := f.withText(func(content *bufio.Reader) error {
		head, err := content.Peek(edgar.HeadSize)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		switch kind, err = edgar.KindOf(head), nil; kind {
		case edgar.Submission, edgar.SubmissionsJSON, edgar.PageJSON, edgar.FactsJSON:
			body, err = f.readRest(content)
		}
		return err
	})
	passOver := func(reason string) step {
		return func(context.Context) error {
			im.passOver(f.name, reason)
			return nil
		}
	}
	switch {
	case errors.Is(err, errNotAFile):
		return passOver(err.Error())
	case err != nil:
		return failing(err)
	case archives[kind] != nil:
		return archives[kind]
	case kind == edgar.Zip || kind == edgar.Gzip || kind == edgar.Tar:
		return passOver("it is an archive inside an archive; unpack the outer one")
	case kind == edgar.Unknown:
		return passOver("it does not start as a submission, a form's XML, or the JSON of submissions or facts does")
	}

	im.Counters.Add(Files, 1)
	switch kind {
	case edgar.Submission:
		return im.decodeSubmission(f.name, body)
	case edgar.SubmissionsJSON:
		return im.submissions.decodeFiler(body)
	case edgar.PageJSON:
		return im.submissions.decodePage(f.name, body)
	case edgar.FactsJSON:
		return im.facts.decode(body)
	}
	return im.noteBareFile(f, kind)
}

func (im *importer) decodeSubmission(name string, body []byte) step {
	if err := sgml.Check(body); err != nil {
		return failing(err)
	}
	if _, after, _ := bytes.Cut(body, []byte("/SEC-DOCUMENT>")); sgml.Is(after) {
		return failing(errors.New("it holds several submissions; import each as a file of its own"))
	}
	start := sgml.ReadStart(body)
	return func(context.Context) error {
		if !start.IsNotice && edgar.IsAccession(start.Accession) && !im.isFirstCopy(start.Accession) {
			return nil
		}
		err := im.documents.addSubmission(body, importedURL+name)
		if errors.Is(err, errBadSubmission) {
			delete(im.seen, xxh3.HashString(start.Accession))
			return badFile{err}
		}
		return err
	}
}

// isFirstCopy counts any other as skipped.
func (im *importer) isFirstCopy(accession string) bool {
	key := xxh3.HashString(accession)
	if im.seen[key] {
		im.Counters.Add(Skipped, 1)
		return false
	}
	im.seen[key] = true
	return true
}

func (im *importer) addFeed(ctx context.Context, f savedFile) error {
	err := f.withText(func(content *bufio.Reader) error {
		return im.loadFeed(ctx, content, importedURL+f.name, im.documents, func(h *sgml.Header) bool {
			im.Counters.Add(Files, 1)
			im.Progress.Advance(1)
			return !edgar.IsAccession(h.Accession) || im.isFirstCopy(h.Accession)
		})
	})
	if err != nil && ctx.Err() == nil { // storing fails only by way of ctx
		return badFile{err}
	}
	return err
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

// isSubmissionsArchive tells the SEC's own from a zip file that a user has made, and from that of facts, whose names are alike.
func isSubmissionsArchive(archive *zipArchive) bool {
	for _, member := range archive.members {
		if !strings.HasPrefix(member.Name, "CIK") && member.Name != "placeholder.txt" {
			return false
		}
	}
	for _, member := range archive.members {
		if head, err := readHead(member.Open); err == nil && edgar.KindOf(head) != edgar.Unknown {
			return edgar.KindOf(head) == edgar.SubmissionsJSON || edgar.KindOf(head) == edgar.PageJSON
		}
	}
	return false
}

func readHead(open func() (io.ReadCloser, error)) ([]byte, error) {
	content, err := open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(io.LimitReader(content, edgar.HeadSize))
}
