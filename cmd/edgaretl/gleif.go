package main

import "github.com/urfave/cli/v2"

func gleifCommand() *cli.Command {
	return &cli.Command{Name: "gleif", Hidden: true, Action: needsSubcommand}
}
