// Package gleif loads GLEIF's register of legal entities and their relationships,
// from its CSV files or from its server.
package gleif

import (
	"regexp"
	"time"
)

// Kind is one of the two files of a publication, as GLEIF's names spell it.
type Kind string

// The kinds: Level 1 and Level 2.
const (
	Entities      Kind = "lei2"
	Relationships Kind = "rr"
)

// completeState names the publication up to which the warehouse has every change.
func (k Kind) completeState() string { return "gleif_complete:" + string(k) }

const day = 24 * time.Hour

// delta is a file of the changes in the time before a publication.
type delta struct {
	query, fileName string
	reach           time.Duration
}

// deltas are in order of size. No month is shorter than the last one's reach.
var deltas = []delta{{"LastDay", "last-day", day}, {"LastWeek", "last-week", 7 * day}, {"LastMonth", "last-month", 28 * day}}

// publication is what a file's name says of it. That is nothing, if it was renamed.
type publication struct {
	at     time.Time
	isFull bool
	reach  time.Duration
}

var publishedName = regexp.MustCompile(`(\d{8}-\d{4})-gleif-goldencopy-(?:lei2|rr)-([a-z-]+)\.csv$`)

func publicationOf(fileName string) (p publication) {
	parts := publishedName.FindStringSubmatch(fileName)
	if parts == nil {
		return p
	}
	at, err := time.Parse("20060102-1504", parts[1])
	if err != nil {
		return p
	}
	p = publication{at: at, isFull: parts[2] == "golden-copy"}
	for _, d := range deltas {
		if d.fileName == parts[2] {
			p.reach = d.reach
		}
	}
	return p
}

// continues reports whether the file leaves no gap after a copy that is complete up to then.
func (p publication) continues(complete time.Time) bool {
	return p.isFull || !complete.IsZero() && p.at.Sub(complete) <= p.reach
}
