package edgar

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"edgaretl/etl/table"
)

// Archive is a bulk file.
type Archive struct {
	Path      string
	UsualSize int64 // for a source that does not list its folder
}

// SubmissionsArchive holds the submissions of every CIK. It is built each night.
var SubmissionsArchive = Archive{dailyIndexes + "/bulkdata/submissions.zip", 1560e6}

// FeedArchive holds the filings that were released on a day.
func FeedArchive(day table.Date) Archive {
	return Archive{fmt.Sprintf("Archives/edgar/Feed/%s/%s.nc.tar.gz", QuarterOf(day), day.Time().Format("20060102")), 1e9}
}

// Catalog tells the sizes of archives from their folders' listings, and asks for each listing once.
type Catalog struct {
	Source  Source
	folders map[string]map[string]int64
}

// Size returns about how large an archive is, or 0 if its folder lists none.
func (c *Catalog) Size(ctx context.Context, archive Archive) (int64, error) {
	folder := path.Dir(archive.Path)
	sizes, isAsked := c.folders[folder]
	if !isAsked {
		var err error
		if c.folders == nil {
			c.folders = map[string]map[string]int64{}
		}
		sizes, err = c.Source.Sizes(ctx, folder)
		if c.folders[folder] = sizes; err != nil && !errors.Is(err, ErrMissing) {
			return archive.UsualSize, err
		}
	}
	if size, isListed := sizes[path.Base(archive.Path)]; isListed || sizes == nil {
		return cmp.Or(size, archive.UsualSize), nil
	}
	return 0, nil
}

// listedSize reads a size such as "1234" or "12 KB", and gives 0 for anything else.
func listedSize(text string) int64 {
	number, unit, _ := strings.Cut(text, " ")
	size, _ := strconv.ParseFloat(number, 64)
	return int64(max(size, 0) * map[string]float64{"": 1, "KB": 1 << 10, "MB": 1 << 20, "GB": 1 << 30}[unit])
}
