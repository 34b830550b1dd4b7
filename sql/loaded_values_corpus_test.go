package sql_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html/charset"

	"edgaretl/etl/forms"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
	"edgaretl/etl/warehouse/warehousetest"
	"edgaretl/internal/testkit"
)

// tree is an element as encoding/xml reads it, with no help from the parser.
type tree struct {
	XMLName  xml.Name
	ID       string `xml:"id,attr"`
	Text     string `xml:",chardata"`
	Children []tree `xml:",any"`
}

// all returns the elements at a path, whose steps may have alternatives, in document order.
func (n tree) all(path string) (found []tree) {
	step, rest, _ := strings.Cut(path, "/")
	if step == "" {
		return []tree{n}
	}
	for _, child := range n.Children {
		if slices.Contains(strings.Split(step, "|"), child.XMLName.Local) {
			found = append(found, child.all(rest)...)
		}
	}
	return found
}

func (n tree) texts(path string) (texts []string) {
	for _, found := range n.all(path) {
		if text := strings.TrimSpace(found.Text); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (n tree) text(path string) string { return strings.Join(n.texts(path), ";") }

// number is zero where there is none.
func (n tree) number(path string) *big.Rat {
	if number, ok := new(big.Rat).SetString(withoutLeadingZeros.ReplaceAllString(n.text(path), "$1")); ok {
		return number
	}
	return new(big.Rat)
}

var withoutLeadingZeros = regexp.MustCompile(`^0+(\d)`)

type filedTree struct {
	testkit.Filing
	tree
}

// loadCorpusTrees parses the real filings of some families, and reads their XML again on its own.
func loadCorpusTrees(t *testing.T, families ...string) (*warehouse.Warehouse, map[string][]filedTree) {
	t.Helper()
	var documents []forms.Document
	trees := map[string][]filedTree{}
	xmlDocument := regexp.MustCompile(`(?s)<XML>\s*(.*?)</XML>`)
	brokenLine := regexp.MustCompile(`(?m)^(.{1000}.{22,24})\n`) // older submissions break long lines, even inside a tag
	for _, f := range testkit.CorpusFilings(t) {
		family := forms.FamilyOf(f.Form).Name
		if !slices.Contains(families, family) {
			continue
		}
		documents = append(documents, forms.Document{
			AccessionNumber: f.AccessionNumber, FilingDate: table.DateOf(f.Filed), Form: f.Form, Body: f.Body,
		})
		if found := xmlDocument.FindSubmatch(f.Body); found != nil {
			if f.Filed.Year() <= 2010 {
				found[1] = brokenLine.ReplaceAll(found[1], []byte("$1"))
			}
			filed := filedTree{Filing: f}
			decoder := xml.NewDecoder(bytes.NewReader(found[1]))
			decoder.CharsetReader = charset.NewReaderLabel
			if err := decoder.Decode(&filed.tree); err != nil {
				t.Fatalf("%s: %v", f.AccessionNumber, err)
			}
			trees[family] = append(trees[family], filed)
		}
	}
	w := warehousetest.Open(t)
	warehousetest.Parse(t, w, documents...)
	return w, trees
}

// expectUnordered compares a query's rows with those wanted, of which there must be some.
func expectUnordered(t *testing.T, w *warehouse.Warehouse, query string, want []string) {
	t.Helper()
	surplus := map[string]int{}
	for _, line := range warehousetest.Rows(t, w, query) {
		surplus[line]++
	}
	for _, line := range want {
		surplus[line]--
	}
	for line, n := range surplus {
		if n != 0 {
			t.Errorf("the warehouse has %+d of %q", n, line)
		}
	}
	if t.Logf("%d rows compared", len(want)); len(want) == 0 {
		t.Error("the corpus has no case of", query)
	}
}

// TestLoadedValuesAreTheFiledValues compares each cell of each Form D, 3, 4 and 5, by row and column.
func TestLoadedValuesAreTheFiledValues(t *testing.T) {
	w, trees := loadCorpusTrees(t, "form-d", "ownership")
	specs := readFieldSpecs(t)
	for _, spec := range specs {
		t.Run(spec.table, func(t *testing.T) {
			var want []string
			for _, f := range trees[spec.family] {
				var rows []tree
				for path := range strings.FieldsSeq(spec.rows) {
					rows = append(rows, f.all(strings.Trim(path, "."))...)
				}
				for i, row := range rows {
					for _, field := range spec.fields {
						if value := field.read(row); value != "" {
							want = append(want, fmt.Sprintf("%s|%d|%s|%s", f.AccessionNumber, i+1, field.column, value))
						}
					}
				}
			}
			expectUnordered(t, w, spec.cellsQuery(), want)
		})
	}
	t.Run("ownership_footnote_links", func(t *testing.T) {
		expectUnordered(t, w, "select accession_number, table_name, parent_position, column_name, footnote_id from ownership_footnote_links",
			footnoteMarks(trees["ownership"], specs))
	})
}

// footnoteMarks ties each mark to the first column under the element that holds it.
func footnoteMarks(filings []filedTree, specs []fieldSpecs) (marks []string) {
	for _, spec := range specs {
		if spec.table != "ownership_transactions" && spec.table != "ownership_holdings" {
			continue
		}
		var walk func(n tree, path, row string)
		walk = func(n tree, path, row string) {
			for _, child := range n.Children {
				if child.XMLName.Local == "footnoteId" {
					i := slices.IndexFunc(spec.fields, func(f fieldSpec) bool { return strings.HasPrefix(f.path, path) })
					marks = append(marks, row+spec.fields[i].column+"|"+child.ID)
				}
				walk(child, path+child.XMLName.Local+"/", row)
			}
		}
		for _, f := range filings {
			for i, row := range f.all(spec.rows) {
				walk(row, "", fmt.Sprintf("%s|%s|%d|", f.AccessionNumber, spec.table, i+1))
			}
		}
	}
	return marks
}

// fieldSpecs say where a table's values are in the XML. See the file that they come from.
type (
	fieldSpecs struct {
		table, family, rows string
		fields              []fieldSpec
	}
	fieldSpec struct{ column, kind, path string }
)

func readFieldSpecs(t *testing.T) (specs []fieldSpecs) {
	t.Helper()
	text, err := os.ReadFile("testdata/filed_fields.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "#":
		case line[0] == ' ':
			last := &specs[len(specs)-1]
			last.fields = append(last.fields, fieldSpec{words[0], words[1], strings.Trim(words[2], ".")})
		default:
			specs = append(specs, fieldSpecs{table: words[0], family: words[1], rows: strings.Join(words[2:], " ")})
		}
	}
	return specs
}

func (f fieldSpec) read(row tree) string {
	text := row.text(f.path)
	switch kind, word, _ := strings.Cut(f.kind, ":"); {
	case kind == "id":
		return row.ID
	case kind == "word" && strings.EqualFold(text, word):
		return "true"
	case kind == "word":
		return "false"
	case text == "" || strings.EqualFold(text, word):
		return ""
	case kind == "number":
		return row.number(f.path).FloatString(6)
	case kind == "date":
		return text[:len("2006-01-02")]
	case kind == "flag":
		return fmt.Sprint(text == "1" || text == "true")
	}
	return text
}

// cellsQuery gives a row for each cell that is not NULL.
func (s fieldSpecs) cellsQuery() string {
	position, columns := "position", make([]string, len(s.fields))
	if s.rows == "." {
		position = "1"
	}
	for i, f := range s.fields {
		value := f.column
		if strings.HasPrefix(f.kind, "number") {
			value += "::decimal(38, 6)"
		} else if f.kind == "list" {
			value = "array_to_string(" + value + ", ';')"
		}
		columns[i] = fmt.Sprintf("%s::varchar as %s", value, f.column)
	}
	return fmt.Sprintf("unpivot (select accession_number, %s as line, %s from %s) on columns(* exclude (accession_number, line)) into name field value cell",
		position, strings.Join(columns, ", "), s.table)
}
