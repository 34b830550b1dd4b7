// Package measure builds edgaretl and times it as users run it, for the benchmarks.
package measure

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// Cost is what some work took.
type Cost struct {
	Began     time.Time
	Wall, CPU time.Duration
	PeakBytes int64 // of resident memory; only for a command
}

// Build compiles edgaretl into a folder and returns the binary's path.
func Build(folder string) (string, error) {
	binary := filepath.Join(folder, "edgaretl")
	if output, err := exec.Command("go", "build", "-o", binary, "edgaretl/cmd/edgaretl").CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return binary, nil
}

// Command runs a command to its end, and returns its standard output too.
func Command(command *exec.Cmd) (Cost, []byte, error) {
	syscall.Sync() // or the command's first fsync would pay for writing out what was prepared for it

	// On Linux a child's peak starts at its parent's, so bring that down first.
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // other systems have no such file

	command.Stderr = os.Stderr
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return Cost{}, output, fmt.Errorf("%s: %w", command, err)
	}
	usage := command.ProcessState.SysUsage().(*syscall.Rusage)
	cost := Cost{Began: start, Wall: time.Since(start), CPU: cpuTime(usage), PeakBytes: usage.Maxrss}
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		cost.PeakBytes <<= 10
	}
	return cost, output, nil
}

// Func times work in this process, which must be doing nothing else.
func Func(work func() error) (Cost, error) {
	var before, after syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &before) // it fails only for a wrong argument
	start := time.Now()
	err := work()
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	return Cost{Began: start, Wall: time.Since(start), CPU: cpuTime(&after) - cpuTime(&before)}, err
}

func cpuTime(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
