package main

import "github.com/urfave/cli/v2"

func spacCommand() *cli.Command {
	return &cli.Command{Name: "spac", Hidden: true, Action: needsSubcommand}
}
