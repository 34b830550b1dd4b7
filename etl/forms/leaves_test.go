package forms_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html/charset"

	"edgaretl/etl/forms"
)

// leaf is a non-empty text or attribute in a document.
type leaf struct{ path, text string }

// readLeaves reads documents with encoding/xml, which shares no code with the parser.
func readLeaves(documents [][]byte) ([]leaf, error) {
	var leaves []leaf
	add := func(path []string, text string) {
		if text = strings.TrimSpace(text); text != "" {
			leaves = append(leaves, leaf{strings.Join(path, "/"), text})
		}
	}
	for _, document := range documents {
		decoder := xml.NewDecoder(bytes.NewReader(document))
		decoder.CharsetReader = charset.NewReaderLabel
		path, texts := []string{""}, []string{""}
		for {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return nil, err
			}
			switch token := token.(type) {
			case xml.StartElement:
				path, texts = append(path, token.Name.Local), append(texts, "")
				for _, a := range token.Attr {
					if a.Name.Space != "xmlns" && a.Name.Local != "xmlns" && !strings.HasSuffix(a.Name.Space, "XMLSchema-instance") {
						add(append(path, "@"+a.Name.Local), a.Value)
					}
				}
			case xml.CharData:
				texts[len(texts)-1] += string(token)
			case xml.EndElement:
				add(path, texts[len(texts)-1])
				path, texts = path[:len(path)-1], texts[:len(texts)-1]
			}
		}
	}
	return leaves, nil
}

// value is what a cell holds, in one spelling.
type value struct{ kind, text string }

// storedValues counts the values in a family's tables and in rejected_values.
// Columns that the parser derives do not count: they could stand in for a lost value.
func storedValues(t *testing.T, family *forms.Family, all rows) map[value]int {
	t.Helper()
	stored := map[value]int{}
	for _, r := range all.of("rejected_values") {
		if r.text("table_name") != "roles" {
			stored[value{"text", r.text("text")}]++
		}
	}
	tables := family.Tables()
	for _, r := range all {
		if !slices.Contains(tables, r.table) {
			continue
		}
		for _, c := range r.cells {
			tag := r.table.Type.FieldByIndex(c.column.Index).Tag
			for _, text := range c.values {
				switch sqlType := c.column.SQLType; {
				case tag.Get("when") != "":
					if text != "false" {
						stored[value{"word", strings.ToLower(tag.Get("when"))}]++
					}
				case tag.Get("from") == "":
				case sqlType == "JSON":
					var section any
					if err := json.Unmarshal([]byte(text), &section); err != nil {
						t.Fatal(err)
					}
					countStrings(stored, section)
				case strings.HasPrefix(sqlType, "VARCHAR"):
					stored[value{"text", text}]++
				case sqlType == "BOOLEAN" || sqlType == "DATE":
					stored[value{sqlType, text}]++
				default:
					stored[asNumber(text)]++
				}
			}
		}
	}
	return stored
}

func countStrings(stored map[value]int, section any) {
	switch section := section.(type) {
	case string:
		stored[value{"text", section}]++
	case []any:
		for _, item := range section {
			countStrings(stored, item)
		}
	case map[string]any:
		for _, item := range section {
			countStrings(stored, item)
		}
	}
}

var (
	plainNumber = regexp.MustCompile(`^[-+]?[\d.]+([eE][-+]?\d\d?)?$`)
	booleans    = map[string]string{
		"1": "true", "true": "true", "y": "true", "yes": "true", "0": "false", "false": "false", "n": "false", "no": "false",
	}
)

func asNumber(text string) value {
	if plainNumber.MatchString(text) {
		if n, ok := new(big.Rat).SetString(text); ok {
			return value{"number", n.RatString()}
		}
	}
	return value{}
}

// readings returns the values that a filed text may have become.
func readings(text string) []value {
	lower := strings.ToLower(text)
	values := []value{{"text", text}, {"word", lower}, {"BOOLEAN", booleans[lower]}, asNumber(text)}
	for _, layout := range []string{"2006-01-02", "2006-01-02Z07:00", "20060102", "1/2/2006", "1-2-2006"} {
		if day, err := time.Parse(layout, text); err == nil {
			values = append(values, value{"DATE", day.Format(time.DateOnly)})
		}
	}
	return values
}

// missingLeaves gives each leaf a stored value of its own, and returns those
// left without. "1" may be a text, a number or a boolean, so this is a bipartite
// matching: a leaf may take a value whose holder can move to another reading.
func missingLeaves(leaves []leaf, stored map[value]int) []leaf {
	holders := map[value][]string{}
	var place func(text string, tried map[value]bool) bool
	place = func(text string, tried map[value]bool) bool {
		for _, v := range readings(text) {
			if len(holders[v]) < stored[v] {
				holders[v] = append(holders[v], text)
				return true
			}
		}
		for _, v := range readings(text) {
			if tried[v] {
				continue
			}
			tried[v] = true
			for i, holder := range holders[v] {
				if place(holder, tried) {
					holders[v][i] = text
					return true
				}
			}
		}
		return false
	}
	return slices.DeleteFunc(leaves, func(l leaf) bool { return place(l.text, map[value]bool{}) })
}

func TestALostLeafIsNoticed(t *testing.T) {
	leaves := must(readLeaves([][]byte{[]byte(`<a k="1.0"><b>1</b><b>1</b><c>01/31/2024</c><c>2024-01-31</c></a>`)}))(t)
	stored := map[value]int{{"number", "1"}: 1, {"BOOLEAN", "true"}: 2, {"DATE", "2024-01-31"}: 1}
	slices.Reverse(leaves)
	if got, want := missingLeaves(leaves, stored), []leaf{{"/a/c", "01/31/2024"}}; !slices.Equal(got, want) {
		t.Errorf("missing = %v, want %v", got, want)
	}
}
