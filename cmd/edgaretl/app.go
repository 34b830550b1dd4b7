package main

import (
	"context"
	"io"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

func newApp() *cli.Command {
	return &cli.Command{
		Name:      "edgaretl",
		Usage:     "turn SEC EDGAR into a local DuckDB warehouse and Parquet",
		UsageText: "edgaretl COMMAND [flags] [arguments]",
		Description: example(`edgaretl run --ticker AAPL --user-agent "Your Company you@example.com"`, "edgaretl show AAPL",
			`edgaretl sql "from insider_trades where issuer_cik = 320193 limit 10"`),
		Version: version(),
		Commands: slices.Concat(stageCommands(), []*cli.Command{
			masterCommand(), importCommand(), factsCommand(), gleifCommand(), spacCommand(),
			sqlCommand(), exportCommand(), showCommand(), statusCommand(), verifyCommand(),
			completionCommand(), completeCommand(),
		}),
		Action:         needsSubcommand,
		StopOnNthArg:   new(1), // so a mistyped command is reported before its flags
		OnUsageError:   onUsageError,
		ExitErrHandler: func(context.Context, *cli.Command, error) {}, // main alone exits
	}
}

// runApp carries out a command line. Whatever fails before its command starts is a usage
// error, also a bad environment variable, which the library does not pass to onUsageError.
func runApp(ctx context.Context, args []string) error {
	app, hasStarted := newApp(), false
	for queue := app.Commands; len(queue) > 0; queue = slices.Concat(queue[1:], queue[0].Commands) {
		command, action := queue[0], queue[0].Action
		command.HideHelpCommand = true
		command.Action = func(ctx context.Context, c *cli.Command) error {
			hasStarted = true
			return explainTickers(action(ctx, c))
		}
	}
	err := app.Run(ctx, flagsFirst(app, args))
	if err != nil && !hasStarted {
		return usageError{err}
	}
	return err
}

// flagNoise is what the library adds to the help of a list, "[ --cik LIST ]".
var flagNoise = regexp.MustCompile(` \[ --.*? \]`)

// The library keeps these as globals.
func init() {
	describeFlag := cli.FlagStringer
	cli.FlagStringer = func(flag cli.Flag) string { return flagNoise.ReplaceAllString(describeFlag(flag), "") }
	cli.HelpPrinter = printHelp
}

// printHelp wraps the list of commands to a terminal's width. Examples stay whole, to be
// copied, and so do flags, whose columns the library's wrapping breaks.
func printHelp(out io.Writer, template string, data any) {
	var funcs map[string]any
	if width := terminalWidth(out); width > 0 && template == cli.RootCommandHelpTemplate {
		template = strings.ReplaceAll(template, `{{template "descriptionTemplate" .}}`, `{{indent 3 .Description | trim}}`)
		funcs = map[string]any{"wrapAt": func() int { return width }}
	}
	cli.HelpPrinterCustom(out, template, data, funcs)
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "unknown"
}

// example returns the part of a command's help that shows it in use.
func example(lines ...string) string { return "Example:\n  " + strings.Join(lines, "\n  ") }

func onUsageError(_ context.Context, c *cli.Command, err error, _ bool) error {
	typed, isUnknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	takesIt := func(command *cli.Command) bool { return slices.Contains(flagNames(command), "--"+typed) }
	if at := slices.IndexFunc(c.Commands, takesIt); isUnknown && at >= 0 {
		return usagef("flags follow the command, as in `%s %s --%s`", c.FullName(), c.Commands[at].Name, typed)
	} else if isUnknown {
		return usagef("there is no flag --%s; see `%s --help`.%s", typed, c.FullName(), didYouMean(typed, flagNames(c)))
	}
	return usagef("%w; see `%s --help`", err, c.FullName())
}

// needsSubcommand is the action of a command that only groups others.
func needsSubcommand(_ context.Context, c *cli.Command) error {
	if c.Args().Present() {
		typed := c.Args().First()
		return usagef("there is no command %q; see `%s --help`.%s", typed, c.FullName(), didYouMean(typed, commandNames(c)))
	}
	return usagef("give a command; see `%s --help`", c.FullName())
}

func noArguments(_ context.Context, c *cli.Command) error {
	if c.Args().Present() {
		return usagef("%s takes only flags, not %q; see `%[1]s --help`", c.FullName(), c.Args().First())
	}
	return nil
}

// flagsFirst moves a command's flags ahead of its arguments and behind its subcommand. The library would
// take a query that starts with a comment for a flag, and would not give a subcommand the flags before it.
func flagsFirst(app *cli.Command, args []string) []string {
	command, start := findCommand(app, args)
	if start == 1 || command.SkipFlagParsing {
		return args
	}
	var flags, arguments []string
	for rest := args[start:]; len(rest) > 0; rest = rest[1:] {
		switch arg := rest[0]; {
		case arg == "--":
			arguments, rest = append(arguments, rest[1:]...), rest[:1]
		case len(arguments) == 0 && command.Command(arg) != nil:
			return flagsFirst(app, slices.Concat(args[:start], rest[:1], flags, rest[1:]))
		case !isFlag(arg):
			arguments = append(arguments, arg)
		case !takesValue(command, strings.TrimLeft(arg, "-")):
			flags = append(flags, arg)
		case len(rest) == 1:
			return slices.Concat(args[:start], flags, rest) // the library says that its value is missing
		default:
			flags, rest = append(flags, arg, rest[1]), rest[1:]
		}
	}
	if len(arguments) > 0 {
		flags = append(flags, "--")
	}
	return slices.Concat(args[:start], flags, arguments)
}

// findCommand returns the command that a command line names, and where the rest of the line starts.
func findCommand(app *cli.Command, args []string) (command *cli.Command, start int) {
	command, start = app, 1
	for start < len(args) && command.Command(args[start]) != nil {
		command, start = command.Command(args[start]), start+1
	}
	return command, start
}

func commandNames(parent *cli.Command) (names []string) {
	for _, command := range parent.VisibleCommands() {
		names = append(names, command.Name)
	}
	return names
}

func flagNames(command *cli.Command) (names []string) {
	for _, flag := range command.VisibleFlags() {
		names = append(names, "--"+flag.Names()[0])
	}
	return names
}

// isFlag tells a flag from "-", which is stdin, and from a query that starts with a comment.
func isFlag(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return len(name) > 1 && name[0] == '-' && !strings.ContainsAny(name, " \n")
}

func takesValue(command *cli.Command, name string) bool {
	return slices.ContainsFunc(command.Flags, func(flag cli.Flag) bool {
		described, ok := flag.(cli.DocGenerationFlag)
		return ok && described.TakesValue() && slices.Contains(flag.Names(), name)
	})
}
