package etl

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"golang.org/x/sync/semaphore"

	"edgaretl/etl/edgar"
)

// An archive may unpack to mostExpansion times its size, and freeExpansion
// bytes more. The SEC's own stay under 20 times, and have a million members.
const (
	mostExpansion = 200
	freeExpansion = 64 << 20
	mostMembers   = 3_000_000
)

var errExpansion = fmt.Errorf("it unpacks to over %d times its size, which no EDGAR archive does; if it is sound, unpack it and import the files", mostExpansion)

func expansionLimit(size int64) int64 { return freeExpansion + mostExpansion*size }

// badFile is a fault of one file, which costs nothing but that file.
type badFile struct{ error }

// skipIfBad counts and names a badFile, and returns any other error.
func (p *Pipeline) skipIfBad(name string, err error) error {
	if _, isBad := errors.AsType[badFile](err); !isBad {
		return err
	}
	p.Counters.Add(Failed, 1)
	p.Warn(fmt.Errorf("%s: %w", name, err))
	return nil
}

// zipArchive is an open zip file within the limits. Its members' names are only ever labels.
type zipArchive struct {
	*os.File
	members []*zip.File // in the order of their names
}

func openZip(path string) (*zipArchive, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, badFile{err}
	}
	members, err := zipMembers(file)
	if err != nil {
		return nil, badFile{errors.Join(err, file.Close())}
	}
	return &zipArchive{file, members}, nil
}

func zipMembers(file *os.File) ([]*zip.File, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	directory, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("the zip file is cut off or damaged: %w", err)
	} else if len(directory.File) > mostMembers {
		return nil, fmt.Errorf("it has more than the limit of %d members", mostMembers)
	}
	room := uint64(expansionLimit(info.Size()))
	for _, member := range directory.File {
		if member.UncompressedSize64 > room {
			return nil, errExpansion
		}
		room -= member.UncompressedSize64
	}
	members := slices.DeleteFunc(directory.File, func(member *zip.File) bool { return strings.HasSuffix(member.Name, "/") })
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return members, nil
}

// keep leaves only the members with a wanted name.
func (z *zipArchive) keep(wanted func(name string) bool) {
	z.members = slices.DeleteFunc(z.members, func(member *zip.File) bool { return !wanted(member.Name) })
}

// readZip hands each member to use, several at once. The body holds only until use returns.
func (p *Pipeline) readZip(ctx context.Context, z *zipArchive, use func(ctx context.Context, name string, body []byte) error) error {
	const membersPerJob = 64
	p.Progress.Expect(int64(len(z.members)))
	memory := newMemoryShare()
	return inParallel(ctx, readWorkers(), func(_ context.Context, send func([]*zip.File) bool) error {
		slices.Chunk(z.members, membersPerJob)(send)
		return nil
	}, func(ctx context.Context, members []*zip.File) error {
		defer p.Progress.Advance(int64(len(members)))
		defer clear(members) // a million of them take 300 MB
		var body bytes.Buffer
		for _, member := range members {
			name := z.Name() + "/" + member.Name
			err := memory.hold(ctx, int64(member.UncompressedSize64), func() error {
				if err := readMember(member, &body); err != nil {
					return badFile{err}
				}
				return use(ctx, name, body.Bytes())
			})
			if err := p.skipIfBad(name, err); err != nil {
				return err
			}
		}
		return nil
	})
}

func readWorkers() int { return min(runtime.GOMAXPROCS(0), 8) }

// readMember fails on a wrong checksum, or on more bytes than the member declares.
func readMember(member *zip.File, into *bytes.Buffer) error {
	content, err := member.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	return readSized(content, int64(member.UncompressedSize64), into)
}

func readSized(content io.Reader, size int64, into *bytes.Buffer) error {
	into.Reset()
	into.Grow(int(size) + bytes.MinRead)
	_, err := into.ReadFrom(content)
	return err
}

// memoryShare lets workers hold many small files at once, or one large one.
type memoryShare struct{ *semaphore.Weighted }

const sharedBytes = 64 << 20

func newMemoryShare() memoryShare { return memoryShare{semaphore.NewWeighted(sharedBytes)} }

func (m memoryShare) hold(ctx context.Context, size int64, work func() error) error {
	if size > edgar.MaxFileSize {
		return badFile{edgar.ErrTooLarge}
	}
	if err := m.Acquire(ctx, min(size, sharedBytes)); err != nil {
		return err
	}
	defer m.Release(min(size, sharedBytes))
	return work()
}
