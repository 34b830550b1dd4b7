package mdm

import (
	"cmp"
	"errors"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
	"edgaretl/internal/atomicfile"
	"edgaretl/internal/filehash"
)

// batch is a proposal, and where its effects are in its target's working table.
type batch struct {
	schema.Proposal
	FirstRow, LastRow int64
}

// propose cuts the planned effects into batches and, unless this is a dry run, writes their files.
func (p *pass) propose(s *script) []schema.Proposal {
	s.exec("mdm/refuse.sql")
	batches := cut(s)
	p.summary.Batches = len(batches)
	p.summary.Effects = append(p.summary.Effects, rows[Tally](s, "mdm/tally.sql")...)
	p.summary.Refused = rows[Refusal](s, "mdm/refusals.sql")
	if p.DryRun {
		const samples = 10
		for _, line := range rows[struct{ Value string }](s, "mdm/samples.sql", warehouse.Args{"samples": samples}) {
			p.summary.Samples = append(p.summary.Samples, line.Value)
		}
		return nil
	}
	return p.folder.write(s, batches)
}

// cut fills each batch with one target's effects, as far as both bounds allow.
func cut(s *script) (batches []batch) {
	var position int64
	for _, t := range targets {
		for after := int64(-1); ; {
			b := firstRow[batch](s, "mdm/cut.sql", warehouse.Args{"target": t, "after": after})
			if b.Records == 0 {
				break
			}
			b.BatchID, b.Target, b.FirstPosition, b.Status = int64(len(batches)+1), t.Name, position, "proposed"
			batches, after, position = append(batches, b), b.LastRow, position+b.Records
		}
	}
	return batches
}

// write puts each batch's file on disk, before the commit of the proposals that need it.
func (f planFolder) write(s *script, batches []batch) []schema.Proposal {
	if s.err != nil || len(batches) == 0 {
		return nil
	}
	s.err = f.renew()
	proposals := make([]schema.Proposal, len(batches))
	var sealing errgroup.Group // one file waits for the disk while the next is written
	sealing.SetLimit(1)
	for i, b := range batches {
		if s.exec("mdm/write_batch.sql", f.args(b.Proposal), warehouse.Args{"first": b.FirstRow, "last": b.LastRow}); s.err != nil {
			break
		}
		sealing.Go(func() (err error) {
			b.EffectsSHA256, _, err = filehash.SHA256(f.file(b.Proposal))
			proposals[i] = b.Proposal
			return errors.Join(err, atomicfile.Sync(f.file(b.Proposal)))
		})
	}
	s.err = cmp.Or(s.err, sealing.Wait(), atomicfile.Sync(string(f)), atomicfile.Sync(filepath.Dir(string(f))))
	return proposals
}
