package edgar

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// margin stretches a second, since the network can bring two requests closer than they were sent.
const margin = 1.03

// gate lets requests out evenly, and never more than the rate in any second.
type gate struct {
	turn   *semaphore.Weighted // first come, first served
	pace   *rate.Limiter
	window time.Duration

	mu          sync.Mutex
	sent        []*time.Time // the latest requests, as many as a window may hold, oldest first
	pausedUntil time.Time
}

func newGate(perSecond float64) *gate {
	// A burst of a hundredth of a second makes up for timers that fire late at high rates.
	burst, perWindow := max(int(perSecond/100), 1), max(int(perSecond), 1)
	g := &gate{
		turn:   semaphore.NewWeighted(1),
		pace:   rate.NewLimiter(rate.Limit(perSecond/margin), burst),
		window: time.Duration(margin * float64(time.Second)),
	}
	for range perWindow {
		g.sent = append(g.sent, new(time.Time))
	}
	return g
}

// wait returns when a request may go. The caller calls wasSent once it has
// gone, which is later if it needed a new connection.
func (g *gate) wait(ctx context.Context) (wasSent func(), err error) {
	if err := g.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer g.turn.Release(1)
	for delay := g.pace.Reserve().Delay(); ; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(delay):
		}
		if wasSent, delay = g.admit(); wasSent != nil {
			return wasSent, nil
		}
	}
}

func (g *gate) admit() (wasSent func(), delay time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if delay = max(time.Until(g.pausedUntil), time.Until(g.sent[0].Add(g.window))); delay > 0 {
		return nil, delay
	}
	at := new(time.Now())
	g.sent = append(g.sent[1:], at)
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		*at = time.Now()
	}, 0
}

// pause holds every request back, and reports whether they were moving until now.
func (g *gate) pause(length time.Duration) (isNew bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	isNew = time.Now().After(g.pausedUntil)
	if until := time.Now().Add(length); until.After(g.pausedUntil) {
		g.pausedUntil = until
	}
	return isNew
}

// wasPausedLately reports whether a pause has just ended. Answers to requests
// that were under way when it began do not count as a second refusal.
func (g *gate) wasPausedLately() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	since := time.Since(g.pausedUntil)
	return 0 < since && since < briefPause
}
