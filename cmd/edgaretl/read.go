package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"edgaretl/etl/warehouse"
)

// read runs a command that only looks at the newest snapshot.
func read(ctx context.Context, c *cli.Command, look func(*warehouse.Snapshot) error) error {
	folder, err := dataFolder(c)
	if err != nil {
		return err
	}
	snapshot, err := warehouse.OpenSnapshot(ctx, folder)
	if err != nil {
		return err
	}
	return errors.Join(look(snapshot), snapshot.Close())
}
