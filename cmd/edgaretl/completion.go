package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"edgaretl/etl/schema"
	sqlfiles "edgaretl/sql"
)

// The library's own completion is not used: it evaluates the line typed so far, and after "--" runs its command.
// Each script asks `edgaretl complete-words`, and offers files where that has nothing.
var completionScripts = map[string]string{
	"bash": `_edgaretl() {
  local IFS=$'\n' word
  COMPREPLY=()
  for word in $(edgaretl complete-words "${COMP_WORDS[@]:0:COMP_CWORD+1}"); do COMPREPLY+=("${word// /\\ }"); done
}
complete -o default -F _edgaretl edgaretl`,
	"zsh": `_edgaretl() {
  local -a found=(${(f)"$(edgaretl complete-words "${(@)words[1,CURRENT]}")"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _edgaretl edgaretl`,
	"fish": `complete -c edgaretl -a '(edgaretl complete-words (commandline -opc) (commandline -ct | string collect -a))'`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print the script that completes commands, flags, forms and tables in a shell", ArgsUsage: "bash | zsh | fish",
		Description: example(`eval "$(edgaretl completion bash)"   # in ~/.bashrc`, `eval "$(edgaretl completion zsh)"    # in ~/.zshrc, after compinit`,
			"edgaretl completion fish > ~/.config/fish/completions/edgaretl.fish"),
		Action: func(_ context.Context, c *cli.Command) error {
			script := completionScripts[c.Args().First()]
			if script == "" || c.NArg() > 1 {
				return usagef("give a shell: bash, zsh or fish")
			}
			_, err := fmt.Fprintln(c.Writer, script)
			return err
		},
	}
}

// completeCommand takes a command line, and prints what its last word can become.
func completeCommand() *cli.Command {
	return &cli.Command{
		Name: "complete-words", Hidden: true, SkipFlagParsing: true,
		Action: func(_ context.Context, c *cli.Command) error {
			words := c.Args().Slice()
			if len(words) < 2 {
				return nil
			}
			before, typed := words[:len(words)-1], words[len(words)-1]
			for _, word := range slices.Compact(slices.Sorted(slices.Values(candidates(c.Root(), before, typed)))) {
				if strings.HasPrefix(word, typed) {
					fmt.Fprintln(c.Writer, word)
				}
			}
			return nil
		},
	}
}

func candidates(app *cli.Command, before []string, typed string) []string {
	command, _ := findCommand(app, before)
	switch last := before[len(before)-1]; {
	case last == "--form":
		return formTypes()
	case last == "--format":
		return map[string][]string{"sql": {"table", "csv", "json"}, "export": {"parquet", "csv"}}[command.Name]
	case isFlag(last) && takesValue(command, strings.TrimLeft(last, "-")):
		return nil
	case strings.HasPrefix(typed, "-"):
		return append(flagNames(command), "--help")
	case command.Name == "completion":
		return []string{"bash", "zsh", "fish"}
	case command.Name == "export":
		return relationNames()
	}
	return commandNames(command)
}

func relationNames() (names []string) {
	for _, t := range slices.Concat(schema.Durable(), schema.Parsed()) {
		names = append(names, t.Name)
	}
	for _, view := range sqlfiles.Views() {
		if !view.IsMacro {
			names = append(names, view.Name)
		}
	}
	return names
}
