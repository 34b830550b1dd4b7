package main

import (
	"bufio"
	"strings"
	"testing"
)

// The result has 10^12 rows: only one that is written as it is computed has a first line.
func TestAResultStreamsAndEndsQuietlyWithItsReader(t *testing.T) {
	t.Parallel()
	u := newUser(t, demo)
	u.exits(0, "run", "--cik", "9900002")
	for _, format := range []string{"table", "csv", "json"} {
		var stderr strings.Builder
		command := u.command("sql", "--format", format, "\ufefffrom range(1_000_000_000_000); -- all\r\n")
		command.Stderr = &stderr
		stdout, err := command.StdoutPipe()
		if err != nil || command.Start() != nil {
			t.Fatal(err)
		}
		line, err := bufio.NewReader(stdout).ReadString('\n')
		_, _ = stdout.Close(), command.Wait() // it ends by SIGPIPE
		if line == "" || err != nil || stderr.Len() > 0 {
			t.Errorf("%s: %q, %v, %s", format, line, err, &stderr)
		}
	}
}
