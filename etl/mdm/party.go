package mdm

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

// Reference names a party: cik:N, lei:LEI, filing:ACCESSION:POSITION or any master ID.
type Reference string

var (
	numbered = regexp.MustCompile(`^(?:(cik|crd|person-crd|person|company):)?0*([1-9]\d{0,18})$`)
	inFiling = regexp.MustCompile(`^(?:filing:)?(\d{10}-\d\d-\d{6}):([1-9]\d{0,8})$`)
)

// ParseReference reads a reference as a user types it. The first three kinds need no prefix.
func ParseReference(typed string) (Reference, error) {
	text := strings.ToLower(strings.TrimSpace(typed))
	if lei := strings.ToUpper(strings.TrimPrefix(text, "lei:")); normalize.ValidLEI(lei) {
		return Reference("lei:" + lei), nil
	}
	if parts := inFiling.FindStringSubmatch(text); parts != nil {
		return Reference("filing:" + parts[1] + ":" + parts[2]), nil
	}
	if parts := numbered.FindStringSubmatch(text); parts != nil && parts[1] != "" {
		return Reference(parts[1] + ":" + parts[2]), nil
	} else if parts != nil {
		return Reference("cik:" + parts[2]), nil
	}
	return "", fmt.Errorf("%.60q is not a CIK, an LEI whose check digits hold, a master ID, or ACCESSION:POSITION of a row in roles", typed)
}

// Party is one side of a decision. It is never a hash ID, so that it outlasts a better normaliser.
type Party struct {
	Reference Reference `json:"party"`
	Name      string    `json:"name,omitempty"` // as filed, for a party in a filing
}

// columns are a Party as SQL takes it.
type columns struct {
	CIK             table.ID
	LEI             string
	AccessionNumber string
	Position        int64
	Name            string
}

func (p Party) columns() (c columns, ok bool) {
	switch kind, rest, _ := strings.Cut(string(p.Reference), ":"); kind {
	case "cik":
		cik, err := strconv.ParseInt(rest, 10, 64)
		return columns{CIK: table.ID(cik)}, err == nil && cik > 0
	case "lei":
		return columns{LEI: rest}, normalize.ValidLEI(rest)
	case "filing":
		accession, digits, _ := strings.Cut(rest, ":")
		position, err := strconv.ParseInt(digits, 10, 32)
		return columns{AccessionNumber: accession, Position: position, Name: p.Name}, err == nil
	}
	return columns{}, false
}

// Located is a party as the masters stand.
type Located struct {
	Reference string `json:"reference"`
	Name      string `json:"name"`
	IsPerson  bool   `json:"is_person"`
	MasterID  string `json:"master_id"` // empty for an LEI that is not in EDGAR
	Rule      string `json:"rule"`
	Evidence  string `json:"evidence"`

	RecordID table.ID `json:"-"`
	Lasting  string   `json:"-"` // the reference that a decision keeps
}

func (l Located) party() Party {
	if strings.HasPrefix(l.Lasting, "filing:") {
		return Party{Reference(l.Lasting), l.Name}
	}
	return Party{Reference: Reference(l.Lasting)}
}

// lookUp finds those of the references that the warehouse knows.
func lookUp(ctx context.Context, from warehouse.Reader, references []Reference) (map[Reference]Located, error) {
	texts := make([]string, len(references))
	for i, reference := range references {
		texts[i] = string(reference)
	}
	found, err := warehouse.Select[Located](ctx, from, "mdm/locate.sql", warehouse.Args{"references": texts})
	byReference := map[Reference]Located{}
	for _, party := range found {
		byReference[Reference(party.Reference)] = party
	}
	return byReference, err
}

// locate finds every reference, in order.
func locate(ctx context.Context, from warehouse.Reader, references ...Reference) (parties []Located, err error) {
	found, err := lookUp(ctx, from, references)
	if err != nil {
		return nil, err
	}
	for _, reference := range references {
		party, ok := found[reference]
		if !ok {
			return nil, fmt.Errorf("%s is in no master: load a filing that names it, or run `edgaretl master` if one is loaded", reference)
		}
		parties = append(parties, party)
	}
	return parties, nil
}
