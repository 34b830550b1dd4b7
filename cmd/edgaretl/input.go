package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urfave/cli/v3"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostInput is far above any query or list: a list of every CIK has about 10 MB.
const mostInput = 64 << 20

// readText reads a file that a user wrote, or stdin for "-", with any byte order mark and line ends.
func readText(c *cli.Command, path string) (string, error) {
	from := c.Reader
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close()
		from = file
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(from, unicode.BOMOverride(transform.Nop)), mostInput+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > mostInput:
		return "", fmt.Errorf("%s is over %d MB", path, mostInput>>20)
	case strings.ContainsRune(string(text), 0):
		return "", errors.New(path + " is not plain text: save it as UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// terminalWidth returns the columns of a terminal, and 0 for any other stream.
func terminalWidth(stream any) int {
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}
