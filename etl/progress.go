package etl

import (
	"sync"
	"time"
)

// Progress is how far a command is. The stages write it and a display reads it.
type Progress struct {
	mu  sync.Mutex
	now Position
}

// Position is the state of the stage that is running.
type Position struct {
	Stage  string
	Detail string
	Began  time.Time
	// Total is the work found so far, which grows as windows are read. It is 0 where it is unknown.
	Done, Total int64
}

// Begin starts a stage, unless it is the one running.
func (p *Progress) Begin(stage string) {
	p.update(func(now *Position) {
		if now.Stage != stage {
			*now = Position{Stage: stage, Began: time.Now()}
		}
	})
}

// Describe says what the stage is working on.
func (p *Progress) Describe(detail string) { p.update(func(now *Position) { now.Detail = detail }) }

// Expect adds to the stage's work.
func (p *Progress) Expect(n int64) { p.update(func(now *Position) { now.Total += n }) }

// Advance adds to what the stage has done.
func (p *Progress) Advance(n int64) { p.update(func(now *Position) { now.Done += n }) }

// Position returns the present state.
func (p *Progress) Position() (position Position) {
	p.update(func(now *Position) { position = *now })
	return position
}

func (p *Progress) update(change func(*Position)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.now)
}
