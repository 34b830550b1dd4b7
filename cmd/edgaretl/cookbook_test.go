package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"edgaretl/internal/testkit"
)

var (
	setupCommand = regexp.MustCompile(`(?m)^    edgaretl (.*)`)
	recipe       = regexp.MustCompile("(?s)```sql\n(.*?)```\n\n```text\n.*?```")
)

// The page is its own golden file: its commands load the demo, and its queries must give the answers that it prints.
func TestCookbook(t *testing.T) {
	t.Parallel()
	path := testkit.Root("docs", "cookbook.md")
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, demo)
	for _, command := range setupCommand.FindAllStringSubmatch(string(page), -1) {
		args := strings.Fields(command[1])
		for i := range args {
			args[i] = strings.Replace(args[i], "testdata/edgar", demo, 1)
		}
		u.exits(exitDone, args...)
	}

	answers := 0
	answered := recipe.ReplaceAllStringFunc(string(page), func(text string) string {
		query := recipe.FindStringSubmatch(text)[1]
		answer := u.exits(exitDone, "sql", query).stdout
		if answers++; strings.HasSuffix(answer, "(0 rows)\n") {
			t.Errorf("the demo has no answer to\n%s", query)
		}
		return "```sql\n" + query + "```\n\n```text\n" + answer + "```"
	})
	if questions := strings.Count(answered, "\n## "); answers == 0 || answers != questions {
		t.Errorf("%d questions, but %d queries with an answer", questions, answers)
	}
	testkit.Golden(t, path, answered)
}
