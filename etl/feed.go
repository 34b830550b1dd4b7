package etl

import (
	"archive/tar"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"edgaretl/etl/edgar"
	"edgaretl/etl/sgml"
	"edgaretl/parquet"
)

// errBadSubmission marks a fault in one submission, which costs only that one.
var errBadSubmission = errors.New("cannot be read")

// addSubmission adds a complete .txt or .nc under what its header says, or the
// correction or deletion that it is. A deleted filing counts as skipped, and
// one that is stored is the caller's to count. It keeps body.
func (l *loader) addSubmission(body []byte, url string) error {
	if err := sgml.Check(body); err != nil {
		return fmt.Errorf("%w: %w", errBadSubmission, err)
	}
	h := sgml.ReadStart(body)
	if h.IsNotice {
		return l.addNotice(&h, url)
	}
	if !edgar.IsAccession(h.Accession) || h.Form == "" || h.FilingDate == 0 {
		return fmt.Errorf("%w: its header lacks the accession number, the form type or the filing date", errBadSubmission)
	}
	d := &parquet.Document{Body: body, AccessionNumber: h.Accession, FilingDate: h.FilingDate, Form: h.Form, URL: url}
	var parties []edgar.IndexRow
	for _, party := range h.Parties {
		if party.CIK != 0 {
			parties = append(parties, edgar.IndexRow{AccessionNumber: h.Accession, FilingDate: h.FilingDate, CIK: party.CIK, Form: cmp.Or(party.Form, h.Form)})
			d.CIK = min(cmp.Or(d.CIK, party.CIK), party.CIK) // as the worklist chooses
		}
	}
	l.add(d, parties...)
	return nil
}

// feedReader makes one pass over an archive. It goes by each member's header, never by its name.
type feedReader struct {
	into        *loader
	wanted      func(*sgml.Header) bool
	take        func(h *sgml.Header, body []byte, url string) error
	onBadMember func(error)
}

func (f *feedReader) read(ctx context.Context, archive io.Reader, url string) error {
	// This is all that is held of an unwanted member.
	start := make([]byte, 128<<10)
	for members := tar.NewReader(archive); ctx.Err() == nil; {
		member, err := members.Next()
		if errors.Is(err, io.EOF) {
			// What compressed the archive checks it only at its very end.
			_, err = io.Copy(io.Discard, archive)
			return inArchive(url, err)
		}
		if err == nil && member.Typeflag == tar.TypeReg {
			err = f.readMember(members, member.Size, start, url+"#"+member.Name)
		}
		if errors.Is(err, errBadSubmission) {
			f.onBadMember(fmt.Errorf("%s in %s %w", member.Name, url, err))
		} else if err != nil {
			return inArchive(url, err)
		}
	}
	return context.Cause(ctx)
}

func inArchive(url string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s is cut off: %w", url, err)
	}
	return fmt.Errorf("%s: %w", url, err)
}

func (f *feedReader) readMember(member io.Reader, size int64, start []byte, url string) error {
	start = start[:min(size, int64(len(start)))]
	if _, err := io.ReadFull(member, start); err != nil {
		return err
	}
	if !sgml.Is(start) {
		return fmt.Errorf("%w: not an EDGAR submission", errBadSubmission)
	}
	h := sgml.ReadStart(start)
	switch {
	case h.IsNotice:
		return f.into.addNotice(&h, url)
	case !f.wanted(&h.Header):
		return nil
	case size > edgar.MaxFileSize:
		return fmt.Errorf("%w: %w", errBadSubmission, edgar.ErrTooLarge)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(member, body[copy(body, start):]); err != nil {
		return err
	}
	return f.take(&h.Header, body, url)
}
