package etl

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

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
	seen     map[uint64]bool
	bare     []bareFile // for when the ledger has all that the other files can tell it
	archives []*zipArchive
	strays   strays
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

func (im *importer) close() {
	im.submissions.spool.close()
	for _, archive := range im.archives {
		archive.Close()
	}
	im.strays.report(im.Warn)
}

func (im *importer) passOver(name, reason string) {
	im.Counters.Add(Unrecognised, 1)
	im.strays.add(name, reason)
}

// urlOf names an imported file in the raw store, whose readers refuse text that is not UTF-8.
func urlOf(path string) string { return importedURL + strings.ToValidUTF8(path, "\uFFFD") }

// decode runs beside other calls of itself, so it leaves all changes to the step that it returns.
func (im *importer) decode(f savedFile, archives map[edgar.Kind]step) step {
	passOver := func(reason string) step {
		return func(context.Context) error {
			im.passOver(f.name, reason)
			return nil
		}
	}
	kind, body, err := f.sniff()
	switch {
	case errors.Is(err, errNotAFile):
		return passOver(err.Error())
	case err != nil:
		return failing(err)
	case archives[kind] != nil:
		return archives[kind]
	case strayKinds[kind] != "":
		return passOver(strayKinds[kind])
	case f.opensOnce && (kind == edgar.FormXML || kind == edgar.InformationTableXML):
		return passOver("bare XML is not taken from a tar archive; unpack it")
	case kind == edgar.ErrorPage:
		return failing(errors.New("it is an error page of the SEC's, saved in place of a file: download that again"))
	case kind.IsJSON() && !utf8.Valid(body):
		return failing(errors.New("the JSON is not in UTF-8, as EDGAR's is"))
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
	if sgml.IsSeveral(body) {
		return failing(errors.New("it holds several submissions; import each as a file of its own"))
	}
	start := sgml.ReadStart(body)
	return func(context.Context) error {
		if !start.IsNotice && edgar.IsAccession(start.Accession) && !im.isFirstCopy(start.Accession) {
			return nil
		}
		err := im.documents.addSubmission(body, urlOf(name))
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
