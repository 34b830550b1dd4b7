package main

import (
	"github.com/urfave/cli/v2"

	"edgaretl/etl"
	"edgaretl/etl/edgar"
	"edgaretl/etl/warehouse"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name: "show", Usage: "print a stored filing byte for byte", ArgsUsage: "ACCESSION",
		Description: example("edgaretl show 0000320193-24-000123"),
		Flags:       []cli.Flag{dataFlag()},
		Action: func(c *cli.Context) error {
			accession, err := edgar.ParseAccession(c.Args().First())
			if err != nil {
				return usageError{err}
			}
			return read(c, func(snapshot *warehouse.Snapshot) error {
				return etl.WriteDocument(c.Context, snapshot, accession, c.App.Writer)
			})
		},
	}
}
