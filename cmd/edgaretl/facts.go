package main

import "github.com/urfave/cli/v2"

func factsCommand() *cli.Command {
	return &cli.Command{Name: "facts", Hidden: true, Action: needsSubcommand}
}
