package etl

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"edgaretl/etl/edgar"
)

// savedFile is a file on disk or in an archive.
type savedFile struct {
	name      string
	size      int64
	open      func() (io.ReadCloser, error)
	opensOnce bool // and only until the next file of its archive is opened
}

const unknownSize = -1

// asText turns text that starts with a byte order mark into UTF-8, and copies any other.
func asText(saved []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), saved) // what cannot be decoded becomes U+FFFD
	return text
}

// sniff tells what the file is, and reads on, by way of asText, only if it is a submission or JSON.
func (f savedFile) sniff() (kind edgar.Kind, body []byte, err error) {
	file, err := f.open()
	if err != nil {
		return kind, nil, err
	}
	defer file.Close()
	content := bufio.NewReaderSize(file, edgar.HeadSize)
	saved, err := content.Peek(edgar.HeadSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return kind, nil, err
	}
	head := asText(saved)
	if kind = edgar.KindOf(head); kind != edgar.Submission && !kind.IsJSON() {
		return kind, nil, nil
	}
	isMarked := !bytes.Equal(head, saved)
	if body, err = f.readRest(content); isMarked {
		body = asText(body)
	}
	return kind, body, err
}

// read returns the file's bytes as they are.
func (f savedFile) read() ([]byte, error) {
	content, err := f.open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return f.readRest(content)
}

func (f savedFile) readRest(content io.Reader) ([]byte, error) {
	if f.size > edgar.MaxFileSize {
		return nil, edgar.ErrTooLarge
	} else if f.size == unknownSize {
		return edgar.ReadAll(content)
	}
	body := bytes.NewBuffer(make([]byte, 0, f.size+bytes.MinRead))
	_, err := body.ReadFrom(content)
	return body.Bytes(), err
}

// badFile is a fault of one file, which costs nothing but that file.
type badFile struct{ error }

func (b badFile) Unwrap() error { return b.error }

// step is what is left to do for a file that has been read and decoded. It may return a badFile.
type step func(context.Context) error

func failing(cause error) step { return func(context.Context) error { return badFile{cause} } }

// skipIfBad counts and names a badFile, and returns any other error.
func (p *Pipeline) skipIfBad(name string, err error) error {
	if _, isBad := errors.AsType[badFile](err); !isBad {
		return err
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the file is cut off")
	}
	p.Counters.Add(Failed, 1)
	p.Warn(fmt.Errorf("%s: %w", name, err))
	return nil
}

// readFiles decodes many files at once, and takes their steps one at a time and
// in order, so that the result does not depend on timing. It reads ahead by so
// many bytes, or by one larger file.
func (p *Pipeline) readFiles(ctx context.Context, files iter.Seq[savedFile], decode func(savedFile) step) error {
	const bytesAhead, filesAhead = 32 << 20, 512
	type pending struct {
		savedFile
		weight  int64
		decoded chan step
	}
	memory, toDecode, inOrder := semaphore.NewWeighted(bytesAhead), make(chan pending, filesAhead), make(chan pending, filesAhead)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(toDecode)
		defer close(inOrder)
		for f := range files {
			// The least weight keeps both channels from filling.
			next := pending{f, min(max(f.size, bytesAhead/filesAhead), bytesAhead), make(chan step, 1)}
			if err := memory.Acquire(groupCtx, next.weight); err != nil {
				return err
			}
			toDecode <- next
			inOrder <- next
		}
		return nil
	})
	for range 2 * parseWorkers() { // half of them may be waiting for the disk
		group.Go(func() error {
			for next := range toDecode {
				next.decoded <- decode(next.savedFile)
			}
			return nil
		})
	}
	group.Go(func() error {
		for next := range inOrder {
			if err := cmp.Or(groupCtx.Err(), p.skipIfBad(next.name, (<-next.decoded)(groupCtx))); err != nil {
				return err
			}
			memory.Release(next.weight)
			p.Progress.Advance(1)
		}
		return nil
	})
	return group.Wait()
}
