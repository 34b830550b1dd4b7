package etl

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"edgaretl/etl/edgar"
	"edgaretl/etl/schema"
	"edgaretl/etl/sgml"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/parquet"
)

// noticeFamily is the raw store's folder for corrections and deletions. They
// are kept there so that a rebuilt warehouse brings no deleted filing back.
const noticeFamily = "notices"

func holdsNotices(rawFile string) bool { return strings.HasPrefix(rawFile, "family="+noticeFamily+"/") }

// addNotice takes a correction or a deletion, unless it is stored.
func (l *loader) addNotice(notice *sgml.Start, url string) error {
	if !edgar.IsAccession(notice.Accession) {
		return fmt.Errorf("%w: its header has no accession number", errBadSubmission)
	}
	known, err := l.notices()
	if err != nil {
		return err
	}
	d := &parquet.Document{
		Body:            slices.Clone(notice.Text),
		AccessionNumber: notice.Accession, FilingDate: cmp.Or(notice.FilingDate, notice.NoticedOn, table.DateOf(now())), Form: notice.Form,
		URL: url, SHA256: hashOf(notice.Text), Bytes: int64(len(notice.Text)), FetchedAt: now(),
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if known[d.SHA256] {
		return nil
	}
	known[d.SHA256] = true
	l.open.notices = append(l.open.notices, d)
	if notice.IsDeletion {
		l.deleted[notice.Accession] = true
		delete(l.open.documents, notice.Accession)
		l.Counters.Add(Deletions, 1)
	} else {
		l.Counters.Add(Corrections, 1)
	}
	return nil
}

// addNotices enters notices, and takes the filings that they delete out of the warehouse.
func addNotices(ctx context.Context, tx *warehouse.Tx, notices []*parquet.Document) error {
	if len(notices) == 0 {
		return nil
	}
	rows := make([]schema.FeedNotice, len(notices))
	for i, d := range notices {
		n := sgml.ReadStart(d.Body)
		rows[i] = schema.FeedNotice{
			AccessionNumber: n.Accession, NoticedOn: n.NoticedOn, IsDeletion: n.IsDeletion, Form: n.Form, FilingDate: n.FilingDate,
			Header: n.Decoded(), SHA256: d.SHA256,
		}
	}
	if err := tx.Append(ctx, table.RecordOf(rows...)); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "feed/apply_deletions.sql", nil); err != nil {
		return err
	}
	return forgetOutdated(ctx, tx)
}
