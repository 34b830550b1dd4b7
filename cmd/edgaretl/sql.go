package main

import "github.com/urfave/cli/v2"

func sqlCommand() *cli.Command {
	return &cli.Command{Name: "sql", Hidden: true, Action: needsSubcommand}
}
