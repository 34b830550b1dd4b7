package edgar

import (
	"fmt"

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
