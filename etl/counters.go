package etl

import (
	"encoding/json"
	"maps"
	"slices"
	"sync"
)

// Counter names a figure in a command's summary.
type Counter string

// Matched is Skipped plus Downloaded plus the downloads that failed.
const (
	Matched      Counter = "matched"       // selected filings
	Skipped      Counter = "skipped"       // of those, the ones that needed no download
	Downloaded   Counter = "downloaded"    // documents stored
	Failed       Counter = "failed"        // downloads and parses that failed for the first time
	StillFailing Counter = "still_failing" // downloads that had failed in an earlier run too
	Parsed       Counter = "parsed"
	Unsupported  Counter = "unsupported"

	Indexes       Counter = "indexes"     // index files loaded
	Submissions   Counter = "submissions" // filers whose submissions were loaded
	FeedDays      Counter = "feed_days"   // daily archives read to their end
	Corrections   Counter = "corrections"
	Deletions     Counter = "deletions"
	Requests      Counter = "requests"
	BytesReceived Counter = "bytes_received"
	WorkRemains   Counter = "work_remains" // 1 if --max-duration ended the command
	Snapshots     Counter = "snapshots"
)

// usualCounters are in every JSON summary, and come first in a printed one.
var usualCounters = []Counter{Matched, Skipped, Downloaded, Parsed, Unsupported, Failed, StillFailing}

// Counters add up what a command did. The zero value is ready for concurrent use.
type Counters struct {
	mu     sync.Mutex
	counts map[Counter]int64
}

// Add adds to a counter.
func (c *Counters) Add(name Counter, n int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[Counter]int64{}
	}
	c.counts[name] += n
}

// Get returns a counter.
func (c *Counters) Get(name Counter) int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counts[name]
}

// Names returns the usual counters and then the others that were added to.
func (c *Counters) Names() []Counter {
	c.mu.Lock()
	defer c.mu.Unlock()
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(c.counts)), func(name Counter) bool { return slices.Contains(usualCounters, name) })
	return slices.Concat(usualCounters, others)
}

// MarshalJSON implements json.Marshaler.
func (c *Counters) MarshalJSON() ([]byte, error) {
	counts := map[Counter]int64{}
	for _, name := range c.Names() {
		counts[name] = c.Get(name)
	}
	return json.Marshal(counts)
}
