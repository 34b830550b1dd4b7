// Package sql embeds the program's SQL, a folder for each part of it.
//
// A file holds statements that each end with ";" at the end of a line. Values
// are named parameters, such as $cik. A file is also a text/template over the
// same arguments, for what a parameter cannot be: a name ({{name .table}}), a
// clause that is sometimes left out, or another file ({{template "dir/file.sql" .}}).
package sql

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"text/template"
)

//go:embed */*.sql
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	all := template.New("").Funcs(template.FuncMap{"name": QuoteName, "text": QuoteText})
	for _, path := range Glob("*/*.sql") {
		template.Must(all.New(path).Parse(Source(path)))
	}
	return all
})

// Glob returns the paths of the files that match a pattern, in order.
func Glob(pattern string) []string {
	paths, err := fs.Glob(files, pattern)
	if err != nil {
		panic(err) // patterns are constants
	}
	return paths
}

// Source returns a file as it is written.
func Source(path string) string {
	source, err := files.ReadFile(path)
	if err != nil {
		panic(err) // paths are constants
	}
	return string(source)
}

// Statements expands a file and returns its statements, without their comment lines.
func Statements(path string, args map[string]any) ([]string, error) {
	var expanded strings.Builder
	if err := templates().ExecuteTemplate(&expanded, path, args); err != nil {
		return nil, fmt.Errorf("sql/%s: %w", path, err)
	}
	var statements []string
	var current strings.Builder
	for line := range strings.Lines(expanded.String()) {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "--") {
			continue
		}
		current.WriteString(line + "\n")
		if strings.HasSuffix(line, ";") {
			statements = append(statements, current.String())
			current.Reset()
		}
	}
	if current.Len() > 0 {
		statements = append(statements, current.String())
	}
	return statements, nil
}

// QuoteName returns a table's or a column's name as an identifier.
func QuoteName(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// QuoteText returns text as a literal, for the few statements that take no
// parameters. Statements must still see one line, so line ends are escaped.
func QuoteText(text string) string {
	if strings.ContainsAny(text, "\n\r") {
		return "e'" + strings.NewReplacer(`\`, `\\`, "'", "''", "\n", `\n`, "\r", `\r`).Replace(text) + "'"
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
