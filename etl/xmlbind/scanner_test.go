package xmlbind_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"edgaretl/etl/xmlbind"
	"edgaretl/internal/testkit"
)

// bare maps nothing, so every value of a document comes out as unmapped, with its path.
type bare struct {
	_ struct{} `from:"r"`
}

func scan(document string) (log, error) {
	var got log
	if err := xmlbind.New(&got, reflect.TypeFor[bare]()).Bind([]byte(document)); err != nil {
		return nil, err
	}
	return got[:len(got)-1], nil // without the root's row
}

// oracle is scan by way of encoding/xml.
func oracle(document string) (log, error) {
	var want log
	add := func(path, text string) {
		if text = strings.TrimSpace(text); text != "" {
			want.Unmapped(nil, path, text)
		}
	}
	decoder := xml.NewDecoder(strings.NewReader(document))
	path, texts := []string{""}, []string{""}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return want, nil
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			path, texts = append(path, token.Name.Local), append(texts, "")
			for _, a := range token.Attr {
				if a.Name.Space != "xmlns" && a.Name.Local != "xmlns" && a.Name.Space != "xsi" {
					add(strings.Join(path, "/")+"/@"+a.Name.Local, a.Value)
				}
			}
		case xml.CharData:
			texts[len(texts)-1] += string(token)
		case xml.EndElement:
			add(strings.Join(path, "/"), texts[len(texts)-1])
			path, texts = path[:len(path)-1], texts[:len(texts)-1]
		}
	}
}

func pieces(of ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(of), 0, 5), func(drawn []string) string { return strings.Join(drawn, "") })
}

var (
	characters = []string{"a", "7", " ", "\n", "\r\n", "\r", "\t", ">", "/", "é", "語", "&amp;", "&lt;", "&quot;", "&#233;", "&#x1F600;"}
	attributes = pieces(characters...)
	content    = pieces(append(characters, `"`, "'", "<![CDATA[<b>&amp;]\r\n \r]]>", "<![CDATA[]]>", "<!-- <b> -->", "<?pi <b>?>")...)
)

func drawElement(t *rapid.T, name string, depth int) string {
	element := "<" + name
	for _, key := range []string{" k=", "\nx:v = ", " xmlns:y="} {
		if quote := rapid.SampledFrom([]string{"", `"`, "'"}).Draw(t, "quote"); quote != "" {
			element += key + quote + attributes.Draw(t, "value") + quote
		}
	}
	if rapid.IntRange(0, 4).Draw(t, "shape") == 4 {
		return element + rapid.SampledFrom([]string{"/>", " />"}).Draw(t, "end")
	}
	parts := []string{element, ">", content.Draw(t, "text")}
	for range rapid.IntRange(0, 3-depth).Draw(t, "children") {
		child := rapid.SampledFrom([]string{"a", "ab", "x:a", "_b.1"}).Draw(t, "name")
		parts = append(parts, drawElement(t, child, depth+1), content.Draw(t, "text"))
	}
	return strings.Join(parts, "") + "</" + name + rapid.SampledFrom([]string{">", "\n>"}).Draw(t, "end")
}

func TestValuesAgreeWithEncodingXML(t *testing.T) {
	const bufferSize = 64 << 10
	testkit.Property(t, func(t *rapid.T) {
		root := drawElement(t, "r", 0)
		// The padding puts the end of the tokenizer's first buffer anywhere in the root.
		document := strings.Repeat(" ", bufferSize-rapid.IntRange(0, len(root)).Draw(t, "split")) + root + "\n"
		want, err := oracle(document)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := scan(document); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q\ngot  %q, %v\nwant %q", root, got, err, want)
		}
	})
}

func TestEveryCutIsNoticed(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		document := drawElement(t, "r", 1)
		cut := document[:rapid.IntRange(0, len(document)-1).Draw(t, "length")]
		if _, err := scan(cut); err == nil {
			t.Fatalf("%q was read as whole", cut)
		}
	})
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	for document, want := range map[string]string{
		"":                        "XML line 1: the document is cut off",
		"<r>\n<a>1</a>\n<a":       "XML line 3: the document is cut off",
		"<r>\n<a>1</b>\n</r>":     "XML line 2: <a> is closed by </b>",
		"<r><x:a></y:a></r>":      "XML line 1: <x:a> is closed by </y:a>",
		"<r><a></a\n</r>":         `XML line 1: the end tag of <a> is malformed: "</a\n</r>"`,
		"<r/></r>":                "XML line 1: </r> closes nothing",
		"<r/>\n<r/>":              "XML line 2: <r> follows the root element",
		"<html/>":                 "XML line 1: unexpected root element <html>",
		"Not found":               `XML line 1: "Not found" stands outside the root element`,
		"<r>\n\nunder <5% </r>":   `XML line 3: "<5% </r>" is not a tag`,
		"<r>\n<a>A & B</a></r>":   "XML line 2: invalid escape sequence",
		"<r><a checked></a></r>":  `XML line 1: in <a>: "checked" is not an attribute`,
		"<r><![ENDIF[x]]></r>":    `XML line 1: "<![ENDIF[x]]>" is not a CDATA section`,
		"<r><a>&custom;</a></r> ": `XML line 1: invalid escape sequence: "custom"`,
	} {
		if _, err := scan(document); err == nil || err.Error() != want {
			t.Errorf("%q: error %v, want %s", document, err, want)
		}
	}
}

func TestDepthIsLimited(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("<r>", depth) + strings.Repeat("</r>", depth) }
	if _, err := scan(nested(xmlbind.MaxDepth)); err != nil {
		t.Error(err)
	}
	long := strings.Repeat("n", 600)
	if _, err := scan(strings.Replace(nested(1), "</", "<"+long+"><"+long+"/></"+long+"></", 1)); err == nil || !strings.Contains(err.Error(), "more than 1000 bytes") {
		t.Errorf("a long path gave %v", err)
	}
	if _, err := scan(nested(xmlbind.MaxDepth + 1)); err == nil || !strings.Contains(err.Error(), "nest more than 100 deep") {
		t.Errorf("error = %v", err)
	}
}

// FuzzBind checks that no input panics or changes the caller's bytes, and that
// what both readers accept, they read alike.
func FuzzBind(f *testing.F) {
	f.Add(`<?xml version="1.0"?><r k="1" j='&lt;'><a>x &amp; y</a><!-- c --><b><![CDATA[<z>]]>&#233;</b><c/></r>`)
	f.Add(`<order><total currency="EUR">7</total><terms a="1"><b>2</b></terms><item><price><value>N/A</value><mark id="1"/></price></item></order>`)
	f.Fuzz(func(t *testing.T, document string) {
		input := []byte(document)
		_ = xmlbind.New(new(log), reflect.TypeFor[order]()).Bind(input)
		if !bytes.Equal(input, []byte(document)) {
			t.Fatal("the document was changed")
		}
		got, err := scan(document)
		want, oracleErr := oracle(document)
		// The readers differ on purpose over prefixes, which the binder ignores, and over DTDs.
		if err == nil && oracleErr == nil && !strings.Contains(document, ":") && !strings.Contains(strings.ToUpper(document), "<!D") && !slices.Equal(got, want) {
			t.Fatalf("got  %q\nwant %q", got, want)
		}
	})
}
