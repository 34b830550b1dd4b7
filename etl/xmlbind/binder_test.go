package xmlbind_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

type order struct {
	_        struct{}           `table:"orders" from:"order"`
	Buyer    string             `from:"buyer/name|buyerName"`
	Currency string             `from:"total/@currency"`
	Total    table.Int          `from:"total"`
	IsOpen   bool               `from:"total" when:"Indefinite"`
	Due      table.Date         `from:"due"`
	Tags     []string           `from:"tags/tag"`
	Terms    table.JSON         `from:"terms"`
	Missing  []string           `when:"N/A"`
	Items    xmlbind.Rows[item] `from:"item"`
}

type item struct {
	_     struct{}           `table:"items"`
	Name  string             `from:"name/value"`
	Price table.Int          `from:"price/value"`
	Marks xmlbind.Rows[mark] `from:"**/mark"`
}

type mark struct {
	_  struct{} `table:"marks"`
	ID string   `from:"@id"`
}

// log writes down all that it is handed.
type log []string

func (l *log) Row(r *xmlbind.Row) {
	line := fmt.Sprintf("%s %d:", r.Table.Name, r.Position)
	if r.Beside != "" {
		line = fmt.Sprintf("%s %d beside %s of %d:", r.Table.Name, r.Position, r.Beside, r.Parent.Position)
	}
	for _, c := range r.Table.Columns {
		field := r.Value.FieldByIndex(c.Index)
		if n, ok := reflect.TypeAssert[table.Int](field); ok && n.Valid {
			line += fmt.Sprintf(" %s=%d", c.Name, n.Int64)
		} else if !field.IsZero() {
			line += fmt.Sprintf(" %s=%v", c.Name, field)
		}
	}
	*l = append(*l, line)
}

func (l *log) Rejected(_ *xmlbind.Row, column, text string, reason error) {
	*l = append(*l, fmt.Sprintf("rejected %s=%s: %v", column, text, reason))
}

func (l *log) Unmapped(_ *xmlbind.Row, path, text string) {
	*l = append(*l, fmt.Sprintf("unmapped %s=%s", path, text))
}

func TestEveryValueIsAccountedFor(t *testing.T) {
	for name, c := range map[string]struct {
		inside string
		want   []string
	}{
		"path and attribute": {`<buyer><name> A &amp; B </name></buyer><total currency="EUR">7</total>`, []string{"orders 1: buyer=A & B currency=EUR total=7"}},
		"alternative":        {`<x:buyerName xmlns:x="urn:x">A</x:buyerName>`, []string{"orders 1: buyer=A"}},
		"list":               {`<tags><tag>a</tag><tag/><tag>a</tag></tags>`, []string{"orders 1: tags=[a a]"}},
		"word":               {`<total>indefinite</total>`, []string{"orders 1: is_open=true"}},
		"placeholder":        {`<buyerName>N/A</buyerName><total>n/a</total><due>N/A</due>`, []string{"orders 1: buyer=N/A missing=[total due]"}},
		"section": {
			`<terms kind="swap">note<leg>1</leg><leg>2</leg></terms>`,
			[]string{`orders 1: terms={"#text":"note","@kind":"swap","leg":["1","2"]}`},
		},
		"bad value":    {`<due>soon</due><total>7</total>`, []string{"rejected due=soon: not a date", "orders 1: total=7"}},
		"bad encoding": {"<buyerName>\xe9</buyerName>", []string{`rejected buyer="\xe9": not valid UTF-8`, "orders 1: buyer=\xe9"}},
		"new elements": {
			`<total scale="3">7</total><extra><deep>x</deep></extra>`,
			[]string{"unmapped /order/total/@scale=3", "unmapped /order/extra/deep=x", "orders 1: total=7"},
		},
		"repeats never overwrite": {
			`<total>7</total><total>8</total><terms>a</terms><terms>b</terms>`,
			[]string{"unmapped /order/total=8", "unmapped /order/terms=b", `orders 1: total=7 terms="a"`},
		},
		"rows start empty": {
			`<item><name><value>a</value></name></item><item><price><value>2</value><mark id="F1"/></price></item>`,
			[]string{"items 1: name=a", "marks 1 beside price of 2: id=F1", "items 2: price=2", "orders 1:"},
		},
		"a placeholder needs a list in its own row": {
			`<item><price><value>N/A</value></price></item>`,
			[]string{"rejected price=N/A: not a number", "items 1:", "orders 1:"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got log
			if err := xmlbind.New(&got, reflect.TypeFor[order]()).Bind([]byte("<order>" + c.inside + "</order>")); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
		})
	}
}

func TestPositionsRunOnUntilReset(t *testing.T) {
	var got log
	b := xmlbind.New(&got, reflect.TypeFor[order]())
	for i := range 3 {
		if i == 2 {
			b.Reset()
		}
		if err := b.Bind([]byte("<order><item/></order>")); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := strings.Join(got, " "), "items 1: orders 1: items 2: orders 2: items 1: orders 1:"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDeclaredEncodingIsDecoded(t *testing.T) {
	for _, document := range []string{
		"<?xml version='1.0' encoding='ISO-8859-1'?><order><buyerName>Zo\xeb</buyerName></order>",
		"\uFEFF<?xml version='1.0' encoding='utf-8'?><order><buyerName>Zoë</buyerName></order>",
	} {
		var got log
		if err := xmlbind.New(&got, reflect.TypeFor[order]()).Bind([]byte(document)); err != nil || got[0] != "orders 1: buyer=Zoë" {
			t.Errorf("%q read as %q, %v", document, got, err)
		}
	}
}
