package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"edgaretl/etl"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name: "import", Usage: "load EDGAR files that you already have, offline", ArgsUsage: "PATH...",
		Description: "Takes files and folders of: complete submissions (.txt, .nc), a form's XML under its accession number,\n" +
			"submissions and company facts JSON, submissions.zip, companyfacts.zip and Feed tarballs; plain or gzipped.\n" +
			"Files are told apart by their content. Importing them again changes nothing.\n\n" +
			example("edgaretl import sec-edgar-filings/", "edgaretl import submissions.zip 20240102.nc.tar.gz"),
		Flags: writerFlags(),
		Action: func(ctx context.Context, c *cli.Command) error {
			paths, err := existingPaths(c.Args().Slice())
			if err != nil {
				return err
			}
			return namedAbove(writeOffline(ctx, c, func(ctx context.Context, p *etl.Pipeline) error {
				if err := p.Import(ctx, paths); err != nil {
					return err
				}
				return p.Master(ctx)
			}))
		},
	}
}

// existingPaths makes paths absolute, since a folder above may name a file's accession.
func existingPaths(args []string) (paths []string, err error) {
	if len(args) == 0 {
		return nil, usagef("give the files or folders to import; see `edgaretl import --help`")
	}
	for _, arg := range args {
		if _, err := os.Stat(arg); err != nil {
			return nil, usagef("cannot import %q: %w", arg, errors.Unwrap(err))
		}
		path, err := filepath.Abs(arg)
		if err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// someFilesFailed is errSomeFailed for files, of which the warehouse keeps no list.
type someFilesFailed struct{}

func (someFilesFailed) Error() string {
	return "finished, but some files failed: the warnings name them"
}
func (someFilesFailed) Unwrap() error { return errSomeFailed }

func namedAbove(err error) error {
	if errors.Is(err, errSomeFailed) {
		return someFilesFailed{}
	}
	return err
}
