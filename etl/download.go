package etl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"edgaretl/etl/edgar"
)

const (
	downloadFolder = "downloads"
	versionSuffix  = ".version"
)

// download returns a big file of the source as a local one. A folder's file is
// used in place. Any other is kept in state/, so that a later run goes on from
// its last byte while the source has the same version, until the caller has
// used it, or found it damaged, and removes it with discardDownload.
func (p *Pipeline) download(ctx context.Context, path string) (localFile string, err error) {
	if _, isFolder := p.Source.(*edgar.Folder); isFolder {
		stream, err := p.Source.Open(ctx, path, edgar.Bookmark{})
		if err != nil {
			return "", err
		}
		return stream.URL, stream.Close()
	}
	localFile = p.Folder.State(downloadFolder, filepath.Base(path))
	if err := os.MkdirAll(filepath.Dir(localFile), 0o755); err != nil {
		return "", err
	}
	for range maxAttempts {
		if err = p.downloadRest(ctx, path, localFile); !errors.Is(err, edgar.ErrCannotResume) {
			break
		}
	}
	return localFile, err
}

// discardDownload removes what download has kept. It leaves a folder's own file alone.
func (p *Pipeline) discardDownload(localFile string) error {
	if localFile != p.Folder.State(downloadFolder, filepath.Base(localFile)) {
		return nil
	}
	return errors.Join(os.RemoveAll(localFile), os.RemoveAll(localFile+versionSuffix))
}

func (p *Pipeline) downloadRest(ctx context.Context, path, localFile string) (err error) {
	var from edgar.Bookmark
	version, versionErr := os.ReadFile(localFile + versionSuffix)
	if have, err := os.Stat(localFile); err == nil && versionErr == nil {
		// Asking for the last byte again makes a whole file no special case.
		from = edgar.Bookmark{Offset: max(have.Size()-1, 0), Version: string(version)}
	}
	stream, err := p.Source.Open(ctx, path, from)
	if err != nil {
		return err
	}
	defer stream.Close()
	file, err := os.OpenFile(localFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	// In this order, no kill leaves one version's bytes under another's name.
	if err := file.Truncate(stream.Offset); err != nil {
		return err
	}
	if err := os.WriteFile(localFile+versionSuffix, []byte(stream.Version), 0o644); err != nil {
		return err
	}
	for err == nil {
		const step = 8 << 20
		p.Progress.Describe(fmt.Sprintf("%s, %d of %d MB", filepath.Base(path), stream.Offset/1e6, max(stream.Size, stream.Offset)/1e6))
		_, err = io.CopyN(file, stream, step)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return inArchive(stream.URL, err)
}
