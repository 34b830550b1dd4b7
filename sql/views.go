package sql

import (
	"maps"
	"regexp"
	"strings"
)

// View is a view or a table macro, as the comment at the top of its file describes it:
//
//	-- One row per something. More about it.
//	--
//	-- column_name: What it holds,
//	--   continued.
//	create view name as ...
//
// Files are created in the order of their names.
type View struct {
	Path    string
	Name    string
	IsMacro bool
	Doc     string
	Columns map[string]string
}

// usualColumns mean the same in every view, unless its file says otherwise.
var usualColumns = map[string]string{
	"accession_number": "The filing's accession number, with dashes.",
	"filing_date":      "The filing's date on EDGAR.",
	"form":             "The form type.",
}

var (
	createdName = regexp.MustCompile(`(?m)^create (view|macro) (\w+)`)
	columnDoc   = regexp.MustCompile(`^([a-z][a-z0-9_]*): (.*)`)
)

// Views returns the views in the order in which they can be created.
func Views() []View {
	var views []View
	for _, path := range Glob("views/*.sql") {
		views = append(views, readView(path))
	}
	return views
}

func readView(path string) View {
	source := Source(path)
	created := createdName.FindStringSubmatch(source)
	if created == nil {
		panic("sql/" + path + ` has no line that starts with "create view" or "create macro"`)
	}
	v := View{Path: path, Name: created[2], IsMacro: created[1] == "macro", Columns: maps.Clone(usualColumns)}
	column := ""
	for line := range strings.Lines(source) {
		line, isComment := strings.CutPrefix(strings.TrimSpace(line), "--")
		if !isComment {
			break
		}
		if start := columnDoc.FindStringSubmatch(strings.TrimPrefix(line, " ")); start != nil {
			column, v.Columns[start[1]] = start[1], start[2]
		} else if line = strings.TrimSpace(line); column != "" {
			v.Columns[column] = strings.TrimSpace(v.Columns[column] + " " + line)
		} else {
			v.Doc = strings.TrimSpace(v.Doc + " " + line)
		}
	}
	return v
}
