package mdm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"edgaretl/etl/normalize"
	"edgaretl/etl/schema"
	"edgaretl/etl/table"
	"edgaretl/internal/atomicfile"
)

// Action is what a steward decides.
type Action string

// The actions, as the journal spells them.
const (
	Merge Action = "merge"
	Split Action = "split"
	Set   Action = "set"
	Undo  Action = "undo"
)

// Decision is a line of the steward's journal.
type Decision struct {
	ID        int64     `json:"id"`
	DecidedAt time.Time `json:"decided_at"`
	Action    Action    `json:"action"`
	Parties   []Party   `json:"parties,omitempty"`
	Field     string    `json:"field,omitempty"`
	Value     string    `json:"value,omitempty"`
	Undoes    int64     `json:"undoes,omitempty"`
	Reason    string    `json:"reason"`
}

// topic is the same for decisions of which only the latest counts.
func (d Decision) topic() string {
	about := []string{d.Field}
	for _, party := range d.Parties {
		about = append(about, string(party.Reference))
	}
	slices.Sort(about)
	return strings.Join(about, " ")
}

func (d Decision) repeats(earlier Decision) bool {
	return d.Action == earlier.Action && d.topic() == earlier.topic() && d.Value == earlier.Value && d.Undoes == earlier.Undoes && d.Reason == earlier.Reason
}

// check says why a decision cannot follow those before it.
func (d Decision) check(before journal) error {
	parties, known := map[Action]int{Merge: 2, Split: 2, Set: 1, Undo: 0}[d.Action]
	switch {
	case !known:
		return fmt.Errorf("%.20q is not merge, split, set or undo", d.Action)
	case len(d.Parties) != parties:
		return fmt.Errorf("%s names %d parties, not %d", d.Action, len(d.Parties), parties)
	case d.ID < before.nextID():
		return fmt.Errorf("decision %d is out of order", d.ID)
	}
	for _, party := range d.Parties {
		if _, ok := party.columns(); !ok {
			return fmt.Errorf("%.60q is not cik:N, lei:LEI or filing:ACCESSION:POSITION", party.Reference)
		}
	}
	switch d.Action {
	case Set:
		_, err := ParseSetting(d.Field, d.Value)
		return err
	case Undo:
		if !slices.ContainsFunc(before, func(earlier Decision) bool { return earlier.ID == d.Undoes && earlier.Action != Undo }) {
			return fmt.Errorf("there is no merge, split or set with the number %d: see steward_decisions", d.Undoes)
		}
	}
	return nil
}

// Setting is a steward's value for a field, in the form in which masters hold it.
type Setting struct {
	Field, Value                                       string
	Street1, Street2, City, StateOrCountry, PostalCode string
}

// ParseSetting checks a value. An address is its five parts with "|" between them.
func ParseSetting(field, value string) (Setting, error) {
	s := Setting{Field: field, Value: strings.TrimSpace(value)}
	if strings.Trim(s.Value, "| ") == "" {
		return s, errors.New("the value is empty; undo takes a value back")
	}
	var err error
	switch field {
	case "name":
	case "jurisdiction":
		s.Value, err = placeCode(s.Value)
	case "phone":
		if s.Value, err = normalize.Phone(s.Value, ""); s.Value == "" {
			err = fmt.Errorf("%.40q is not a phone number; outside North America, begin with + and the country code", value)
		}
	case "address":
		parts := strings.Split(s.Value, "|")
		if len(parts) != 5 {
			return s, errors.New(`give the whole address, as "street|second line|city|state or country|postal code"`)
		}
		for i, part := range []*string{&s.Street1, &s.Street2, &s.City, &s.StateOrCountry, &s.PostalCode} {
			*part = strings.TrimSpace(parts[i])
		}
		if s.StateOrCountry != "" {
			s.StateOrCountry, err = placeCode(s.StateOrCountry)
		}
	default:
		err = fmt.Errorf("%.20q is not name, address, phone or jurisdiction; merge and split change identifiers", field)
	}
	return s, err
}

func placeCode(text string) (string, error) {
	if place, ok := normalize.FindPlace(text); ok {
		return place.Code, nil
	}
	return "", fmt.Errorf("%.40q is not the name or the EDGAR code of a state or country", text)
}

// journal is every decision, oldest first. The file is the truth, and steward_decisions a copy.
type journal []Decision

func readJournal(path string) (j journal, err error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for number, line := range bytes.Split(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n")) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var d Decision
		if err = json.Unmarshal(line, &d); err == nil {
			err = d.check(j)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: %w; mend the line, since mastering without it would undo a decision", path, number+1, err)
		}
		j = append(j, d)
	}
	return j, nil
}

// write replaces the file whole, so that no crash leaves half a line.
func (j journal) write(path string) error {
	return atomicfile.Write(path, func(file *os.File) error {
		_, err := file.Write(j.encode())
		return err
	})
}

func (j journal) encode() []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, d := range j {
		_ = encoder.Encode(d) // it was decoded from JSON, or made of text and the time
	}
	return text.Bytes()
}

func (j journal) nextID() int64 {
	if len(j) == 0 {
		return 1
	}
	return j[len(j)-1].ID + 1
}

func (j journal) undone() map[int64]bool {
	undone := map[int64]bool{}
	for _, d := range j {
		if d.Action == Undo {
			undone[d.Undoes] = true
		}
	}
	return undone
}

// inForce returns the latest decision on each topic that is not undone.
func (j journal) inForce() map[int64]bool {
	undone, isDecided, inForce := j.undone(), map[string]bool{}, map[int64]bool{}
	for _, d := range slices.Backward(j) {
		if d.Action != Undo && !undone[d.ID] && !isDecided[d.topic()] {
			isDecided[d.topic()], inForce[d.ID] = true, true
		}
	}
	return inForce
}

func (j journal) rows() table.Record {
	inForce, rows := j.inForce(), make([]schema.StewardDecision, len(j))
	for i, d := range j {
		parties := append(slices.Clone(d.Parties), Party{}, Party{})
		rows[i] = schema.StewardDecision{
			DecisionID: d.ID, DecidedAt: d.DecidedAt, Action: string(d.Action), A: string(parties[0].Reference), B: string(parties[1].Reference),
			Field: d.Field, Value: d.Value, Undoes: table.ID(d.Undoes), Reason: d.Reason, InForce: inForce[d.ID],
		}
	}
	return table.RecordOf(rows...)
}

// sides returns a row for each party of each decision in force.
func (j journal) sides() table.Record {
	type side struct {
		DecisionID, Side int64
		Action           string
		Party            columns
		Setting
	}
	var sides []side
	inForce := j.inForce()
	for _, d := range j {
		if !inForce[d.ID] {
			continue
		}
		setting, _ := ParseSetting(d.Field, d.Value) // check has passed it, if this is a set
		for i, party := range d.Parties {
			c, _ := party.columns()
			sides = append(sides, side{d.ID, int64(i), string(d.Action), c, setting})
		}
	}
	return table.RecordOf(sides...)
}
