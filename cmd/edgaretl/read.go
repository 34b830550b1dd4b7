package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"edgaretl/etl/warehouse"
)

// read runs a command that only looks at the newest snapshot.
func read(c *cli.Context, look func(*warehouse.Snapshot) error) error {
	folder, err := dataFolder(c)
	if err != nil {
		return err
	}
	snapshot, err := warehouse.OpenSnapshot(c.Context, folder)
	if err != nil {
		return err
	}
	return errors.Join(look(snapshot), snapshot.Close())
}
