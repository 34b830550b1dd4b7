package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"edgaretl/etl"
)

// mostWarnings keeps a cron mail readable when thousands of filings fail alike.
const mostWarnings = 50

// display shows a command's progress and warnings: a bar on a terminal, and a line a minute in a log.
type display struct {
	progress   etl.Progress
	warnsOfAll bool

	mu       sync.Mutex
	out      io.Writer
	warnings int
}

func (d *display) start() (stop func()) {
	show, every, finish := d.logLine, time.Minute, func() {}
	if file, ok := d.out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bars := mpb.New(mpb.WithOutput(file), mpb.WithWidth(30))
		bar := bars.AddBar(0, mpb.BarRemoveOnComplete(),
			mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return describe(d.progress.Position()) })))
		d.out, every = bars, 100*time.Millisecond
		show = func(at etl.Position) {
			bar.SetTotal(at.Total, false)
			bar.SetCurrent(at.Done)
		}
		finish = func() {
			bar.Abort(true)
			bars.Wait()
			d.out = file
		}
	}
	done := make(chan struct{})
	var clock sync.WaitGroup
	clock.Go(func() {
		for tick := time.Tick(every); ; {
			select {
			case <-tick:
				show(d.progress.Position())
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		clock.Wait()
		finish()
		if d.warnings > mostWarnings && !d.warnsOfAll {
			d.print(fmt.Sprintf("warning: and %d more", d.warnings-mostWarnings))
		}
	}
}

func describe(at etl.Position) string {
	text := at.Stage
	if at.Detail != "" {
		text += " " + printable(at.Detail)
	}
	if at.Done == 0 {
		return text
	}
	rate := float64(at.Done) / time.Since(at.Began).Seconds()
	if at.Total < at.Done {
		return fmt.Sprintf("%s: %d, %.1f/s", text, at.Done, rate)
	}
	left := time.Duration(float64(at.Total-at.Done)/rate) * time.Second
	return fmt.Sprintf("%s: %d/%d, %.1f/s, %s left", text, at.Done, at.Total, rate, left)
}

func (d *display) logLine(at etl.Position) {
	d.print(time.Now().Format(time.DateTime), describe(at))
}

func (d *display) warn(err error) {
	d.mu.Lock()
	d.warnings++
	isShown := d.warnings <= mostWarnings || d.warnsOfAll
	d.mu.Unlock()
	if isShown {
		d.print("warning:", printable(err.Error()))
	}
}

func (d *display) paused(pause time.Duration, cause error) {
	d.print(fmt.Sprintf("pausing all requests for %s: %s", pause.Round(time.Millisecond), cause))
}

func (d *display) print(parts ...any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	fmt.Fprintln(d.out, parts...)
}
