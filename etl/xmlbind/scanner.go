package xmlbind

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/orisano/gosax"
	"golang.org/x/net/html/charset"
)

// MaxDepth is the deepest nesting read. EDGAR's schemas stay under 20.
const MaxDepth = 100

var (
	errCutOff = errors.New("the document is cut off")

	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)
)

// scanner turns gosax's tokens into elements, and adds the checks that gosax
// leaves out: tags match, there is one root, and the document is whole.
// Names arrive without their prefix, and values unescaped and trimmed.
type scanner struct {
	source bytes.Reader
	tokens *gosax.Reader
	open   []tag
	names  []byte // of the open tags, end to end
	text   []byte // likewise
	rooted bool
}

// tag says where an open element's name and text start.
type tag struct{ name, text int }

func (s *scanner) scan(document []byte, to *Binder) error {
	document, err := toUTF8(document)
	if err != nil {
		return err
	}
	if s.tokens == nil {
		s.tokens = gosax.NewReaderSize(nil, 64<<10)
	}
	s.source.Reset(document)
	s.tokens.Reset(&s.source)
	s.open, s.names, s.text, s.rooted = s.open[:0], s.names[:0], s.text[:0], false

	for offset := 0; ; {
		token, err := s.tokens.Event()
		if err == nil {
			switch token.Type() {
			case gosax.EventStart:
				err = s.start(token.Bytes, to)
			case gosax.EventEnd:
				err = s.end(token.Bytes, to)
			case gosax.EventText:
				err = s.characters(token.Bytes)
			case gosax.EventCData:
				err = s.cdata(token.Bytes)
			case gosax.EventEOF:
				if s.rooted && len(s.open) == 0 {
					return nil
				}
				err = errCutOff
			}
		}
		if err != nil {
			if errors.Is(err, io.EOF) {
				err = errCutOff
			}
			return fmt.Errorf("XML line %d: %w", 1+bytes.Count(document[:offset], []byte("\n")), err)
		}
		offset += len(token.Bytes)
	}
}

// toUTF8 decodes a document from the encoding that it declares.
func toUTF8(document []byte) ([]byte, error) {
	document = bytes.TrimPrefix(document, []byte("\uFEFF"))
	declaration := document[:bytes.IndexByte(document, '>')+1]
	if !bytes.Contains(declaration, []byte("encoding")) || bytes.Contains(declaration, []byte("UTF-8")) {
		return document, nil
	}
	label := declaredEncoding.FindSubmatch(declaration)
	if label == nil {
		return document, nil
	}
	decoded, err := charset.NewReaderLabel(string(label[1]), bytes.NewReader(document))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(decoded)
}

func (s *scanner) start(token []byte, to *Binder) error {
	name, attributes := gosax.Name(token)
	switch {
	case !isName(name):
		return fmt.Errorf("%.40q is not a tag", token)
	case s.rooted && len(s.open) == 0:
		return fmt.Errorf("<%s> follows the root element", name)
	case len(s.open) == MaxDepth:
		return fmt.Errorf("elements nest more than %d deep", MaxDepth)
	}
	s.rooted = true
	s.open = append(s.open, tag{len(s.names), len(s.text)})
	s.names = append(s.names, name...)
	if err := to.start(localName(name)); err != nil {
		return err
	}
	if len(attributes) > 0 {
		if err := s.attributes(attributes, to); err != nil {
			return fmt.Errorf("in <%s>: %w", name, err)
		}
	}
	if token[len(token)-2] == '/' {
		s.close(to)
	}
	return nil
}

func (s *scanner) attributes(rest []byte, to *Binder) error {
	for len(bytes.TrimSpace(rest)) > 0 {
		a, after, err := gosax.NextAttribute(rest)
		if err != nil {
			return err
		}
		if len(a.Value) < len(`""`) || !isName(a.Key) {
			return fmt.Errorf("%.40q is not an attribute", rest)
		}
		value, err := gosax.Unescape(a.Value[1 : len(a.Value)-1])
		if err != nil {
			return err
		}
		if value = bytes.TrimSpace(value); len(value) > 0 && !isAboutSchema(a.Key) {
			to.attribute(localName(a.Key), value)
		}
		rest = after
	}
	return nil
}

// isAboutSchema reports whether an attribute is XML's own and holds no filed value.
func isAboutSchema(name []byte) bool {
	return bytes.HasPrefix(name, []byte("xmlns")) || bytes.HasPrefix(name, []byte("xsi:"))
}

func (s *scanner) end(token []byte, to *Binder) error {
	name := token[len("</") : len(token)-1]
	if len(s.open) == 0 {
		return fmt.Errorf("</%.40s> closes nothing", name)
	}
	if want := s.names[s.open[len(s.open)-1].name:]; !bytes.Equal(name, want) && !bytes.Equal(bytes.TrimSpace(name), want) {
		if !isName(name) {
			return fmt.Errorf("the end tag of <%s> is malformed: %.40q", want, token)
		}
		return fmt.Errorf("<%s> is closed by </%.40s>", want, name)
	}
	s.close(to)
	return nil
}

func (s *scanner) close(to *Binder) {
	last := s.open[len(s.open)-1]
	to.end(bytes.TrimSpace(s.text[last.text:]))
	s.open, s.names, s.text = s.open[:len(s.open)-1], s.names[:last.name], s.text[:last.text]
}

func (s *scanner) characters(token []byte) error {
	if len(s.open) == 0 || s.open[len(s.open)-1].text == len(s.text) {
		// Mostly the indentation between elements.
		if token = trimLeadingSpace(token); len(token) == 0 {
			return nil
		}
	}
	text, err := gosax.Unescape(token)
	if err != nil {
		return err
	}
	return s.addText(text)
}

func (s *scanner) cdata(token []byte) error {
	text, ok := bytes.CutPrefix(token[:len(token)-len("]]>")], []byte("<![CDATA["))
	if !ok {
		return fmt.Errorf("%.40q is not a CDATA section", token)
	}
	return s.addText([]byte(lineEnds.Replace(string(text))))
}

func (s *scanner) addText(text []byte) error {
	if len(s.open) == 0 {
		return fmt.Errorf("%.40q stands outside the root element", text)
	}
	s.text = append(s.text, text...)
	return nil
}

// path returns the open elements, as /root/child.
func (s *scanner) path() string {
	var path strings.Builder
	for i, t := range s.open {
		end := len(s.names)
		if i+1 < len(s.open) {
			end = s.open[i+1].name
		}
		path.WriteByte('/')
		path.Write(localName(s.names[t.name:end]))
	}
	return path.String()
}

func trimLeadingSpace(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}

func localName(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

// isName catches a "<" in text that was never escaped, as in "<5%".
func isName(name []byte) bool {
	return len(name) > 0 && name[0] >= 'A' && bytes.IndexByte(name, '<') < 0
}
