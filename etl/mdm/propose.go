package mdm

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"io"
	"strings"

	"edgaretl/etl/schema"
	"edgaretl/etl/warehouse"
)

// pageRecords is how many effects are encoded at a time.
const pageRecords = 100_000

// propose cuts the planned effects into batches.
func (p *pass) propose(s *script) []schema.Proposal {
	proposals, fit := p.cut(s)
	// Refusing one effect can turn another into a retraction, which is measured in turn.
	for !fit && s.err == nil {
		s.exec("mdm/refuse.sql")
		proposals, fit = p.cut(s)
	}
	p.summary.Batches = len(proposals)
	p.summary.Effects = append(p.summary.Effects, rows[Tally](s, "mdm/tally.sql")...)
	p.summary.Refused = rows[Refusal](s, "mdm/refusals.sql")
	if p.DryRun {
		const samples = 10
		for _, line := range rows[struct{ Value string }](s, "mdm/samples.sql", warehouse.Args{"samples": samples}) {
			p.summary.Samples = append(p.summary.Samples, strings.TrimSpace(line.Value))
		}
	} else if s.err == nil {
		s.err = p.file.sync()
	}
	return proposals
}

// cut fills each batch as far as both bounds allow. It reports whether every effect fits in one.
func (p *pass) cut(s *script) (proposals []schema.Proposal, fit bool) {
	var (
		batch = schema.Proposal{BatchID: 1, Status: "proposed"}
		sum   = sha256.New()
	)
	closeBatch := func() {
		batch.EffectsSHA256 = hex.EncodeToString(sum.Sum(nil))
		proposals = append(proposals, batch)
		batch.BatchID, batch.FirstPosition, batch.Records, batch.Bytes = batch.BatchID+1, batch.FirstPosition+batch.Records, 0, 0
		sum.Reset()
	}
	for first := int64(0); ; first += pageRecords {
		page := value[string](s, "mdm/encode.sql", warehouse.Args{"first": first, "last": first + pageRecords - 1})
		if page == "" {
			break
		}
		for line := range strings.Lines(page) {
			size := int64(len(line))
			if size > p.BatchBytes {
				return nil, false
			}
			if batch.Records == p.BatchRecords || batch.Bytes+size > p.BatchBytes {
				closeBatch()
			}
			batch.Records, batch.Bytes = batch.Records+1, batch.Bytes+size
			add(sum, line)
		}
	}
	if batch.Records > 0 {
		closeBatch()
	}
	return proposals, true
}

func add(sum hash.Hash, text string) {
	_, _ = io.WriteString(sum, text) // a hash never fails
}
