package etl

import (
	"context"
	"errors"

	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Confidences are the grades of the view spac_candidates, the surest first.
var Confidences = []string{"high", "medium", "low"}

// RegistrationForms are those by which a company offers its shares for the first time.
var RegistrationForms = []string{"S-1", "S-1/A", "S-1MEF", "F-1", "F-1/A", "F-1MEF", "DRS", "DRS/A"}

// SPACCandidate is a row of the view spac_candidates.
type SPACCandidate struct {
	CIK        table.ID `json:"cik"`
	Name       string   `json:"name"`
	Confidence string   `json:"confidence"`
	Reasons    []string `json:"reasons"`
}

// SPACReport is the candidates, and how much of EDGAR they were chosen from.
type SPACReport struct {
	CIKs int64 `json:"ciks"`
	// ArchiveDate is the last day of the newest submissions.zip that is loaded, or "" if none is.
	ArchiveDate string          `json:"archive_date"`
	Candidates  []SPACCandidate `json:"candidates"`
}

// SPACCandidates returns the candidates with the given grades, the surest first.
func SPACCandidates(ctx context.Context, from warehouse.Reader, confidences []string) (report SPACReport, err error) {
	var errs [3]error
	var candidates []SPACCandidate
	report.CIKs, errs[0] = warehouse.Value[int64](ctx, from, "spac/graded_ciks.sql", nil)
	report.ArchiveDate, errs[1] = warehouse.State(ctx, from, submissionsArchiveState)
	candidates, errs[2] = warehouse.Select[SPACCandidate](ctx, from, "spac/candidates.sql", warehouse.Args{"confidences": confidences})
	report.Candidates = append([]SPACCandidate{}, candidates...) // never null in JSON
	return report, errors.Join(errs[:]...)
}

// keepSPACs narrows a selection's companies to the candidates. The list is
// taken once, so that what a run stores cannot change what it selects.
func (p *Pipeline) keepSPACs(ctx context.Context, from warehouse.Reader, s Selection) (_ Selection, err error) {
	s.CIKs, err = warehouse.Values[table.ID](ctx, from, "spac/candidate_ciks.sql", warehouse.Args{"confidences": s.SPACs, "ciks": integers(s.CIKs)})
	if err == nil && len(s.CIKs) == 0 {
		p.Warn(errors.New("no SPAC candidate is selected: `edgaretl spac candidates` shows those that are known"))
	}
	return s, err
}
