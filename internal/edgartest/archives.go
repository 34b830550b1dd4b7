package edgartest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"

	"edgaretl/etl/edgar"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
)

// InFeed returns a public .txt as the Feed has it, with bare CR line ends. Tags such as "<CORRECTION>" open its header.
func InFeed(text []byte, tags ...string) []byte {
	h := sgml.ReadStart(text)
	member := fmt.Appendf(nil, "%s\n<ACCESSION-NUMBER>%s\n<TYPE>%s\n<FILING-DATE>%s\n",
		strings.Join(slices.Insert(tags, 0, "<SUBMISSION>"), "\n"), h.Accession, h.Form, h.FilingDate.Time().Format("20060102"))
	for _, p := range h.Parties {
		member = append(member, partyInFeed(p)...)
	}
	member = append(member, bytes.TrimSuffix(text[len(h.Text):], []byte("</SEC-DOCUMENT>\n"))...)
	return bytes.ReplaceAll(append(member, "</SUBMISSION>\n"...), []byte("\n"), []byte("\r"))
}

func partyInFeed(p sgml.Party) string {
	blocks := []string{
		block("COMPANY-DATA", value("CONFORMED-NAME", p.Name), value("CIK", fmt.Sprintf("%010d", p.CIK)), value("ASSIGNED-SIC", p.SIC),
			value("IRS-NUMBER", p.EIN), value("STATE-OF-INCORPORATION", p.StateOfIncorporation), value("FISCAL-YEAR-END", p.FiscalYearEnd)),
		block("FILING-VALUES", value("FORM-TYPE", p.Form), value("FILE-NUMBER", p.FileNumber)),
		block("BUSINESS-ADDRESS", addressInFeed(p.Business), value("PHONE", p.Phone)),
		block("MAIL-ADDRESS", addressInFeed(p.Mail)),
	}
	for _, name := range p.FormerNames {
		blocks = append(blocks, block("FORMER-COMPANY", value("FORMER-CONFORMED-NAME", name)))
	}
	return block(strings.ToUpper(p.Role), blocks...)
}

func addressInFeed(a sgml.Address) string {
	return value("STREET1", a.Street1) + value("STREET2", a.Street2) + value("CITY", a.City) + value("STATE", a.State) + value("ZIP", a.ZIP)
}

// The Feed leaves out what is empty, and closes only the tags of blocks.
func block(tag string, lines ...string) string {
	if inside := strings.Join(lines, ""); inside != "" {
		return "<" + tag + ">\n" + inside + "</" + tag + ">\n"
	}
	return ""
}

func value(tag, text string) string {
	if text == "" {
		return ""
	}
	return "<" + tag + ">" + text + "\n"
}

// Deletion is the Feed's notice that a filing was removed on a day.
func Deletion(accession string, day table.Date) []byte {
	return fmt.Appendf(nil, "<SUBMISSION>\n<CORRECTION>\n<TIMESTAMP>%s:101500\n<ACCESSION-NUMBER>%s\n<DELETION>\n</SUBMISSION>\n", day.Time().Format("20060102"), accession)
}

// WriteFeed writes a day's archive into a mirror's folder.
func WriteFeed(root string, day table.Date, members iter.Seq[[]byte]) error {
	return create(root, edgar.FeedArchive(day), func(file io.Writer) error {
		zipped := gzip.NewWriter(file)
		archive := tar.NewWriter(zipped)
		for member := range members {
			h := sgml.ReadStart(member)
			name := h.Accession + ".nc"
			if h.IsCorrection {
				name = h.Accession + ".corr01"
			}
			if err := archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(member))}); err != nil {
				return err
			}
			if _, err := archive.Write(member); err != nil {
				return err
			}
		}
		return errors.Join(archive.Close(), zipped.Close())
	})
}

// WriteArchives writes the Feed of each day, and submissions.zip, into the mirror's folder.
func (m *Mirror) WriteArchives(root string) error {
	days := map[table.Date][][]byte{}
	for _, f := range m.filings {
		text := m.Files[edgar.WholeSubmission(f.Parties[0].CIK, f.Accession).Path]
		if f.released == f.FilingDate {
			days[f.released] = append(days[f.released], InFeed(text))
		} else {
			days[f.released] = append(days[f.released], InFeed(text, "<CORRECTION>", "<PRIVATE-TO-PUBLIC>"))
		}
	}
	for day, members := range days {
		if err := WriteFeed(root, day, slices.Values(members)); err != nil {
			return err
		}
	}
	return create(root, edgar.SubmissionsArchive, func(file io.Writer) error {
		archive, catalog := zip.NewWriter(file), m.Catalog()
		for _, path := range slices.Sorted(maps.Keys(catalog)) {
			if name, ok := strings.CutPrefix(path, "submissions/"); ok {
				member, err := archive.Create(name)
				if err == nil {
					_, err = member.Write(catalog[path])
				}
				if err != nil {
					return err
				}
			}
		}
		return archive.Close()
	})
}

func create(root string, archive edgar.Archive, write func(io.Writer) error) error {
	path := filepath.Join(root, archive.Path)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}
