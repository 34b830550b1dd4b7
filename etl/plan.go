package etl

// Via says whether to download with a request for each file, or in archives.
type Via string

// The values of --via.
const (
	ViaAuto   Via = "auto" // whichever should be quicker
	ViaSingle Via = "single"
	ViaBulk   Via = "bulk"
)
